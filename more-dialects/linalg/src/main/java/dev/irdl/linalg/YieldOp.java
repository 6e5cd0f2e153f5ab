package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.trait.Pure;
import dev.irdl.trait.ReturnLike;
import dev.irdl.trait.YieldsToParent;
import java.util.List;

/** Ends the body of a structured op, and gives an element of each output. */
@OpDef(
    name = "yield",
    traits = {Pure.class, ReturnLike.class, YieldsToParent.class})
public abstract class YieldOp extends Operation {
  /** The new elements. */
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify(Verification check) {
    StructuredOp parent = StructuredOp.around(this, check);
    if (parent != null) {
      List<Type> expected = Operands.elementsOf(List.of(), Value.typesOf(parent.outputs()));
      check.require(
          expected.equals(getOperandTypes()),
          "yields %s, but the outputs of '%s' hold %s",
          getOperandTypes(),
          parent.getName(),
          expected);
    }
  }

  @Parse
  static YieldOp parse(OpParser parser) {
    List<OperandRef> values = parser.operands();
    DictionaryAttr attributes = parser.optionalAttributes();
    if (!values.isEmpty()) {
      parser.expect(":");
    }
    return Linalg.yieldBuilder(
            parser.resolve(values, values.isEmpty() ? List.of() : parser.types()))
        .withAttributes(attributes)
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    boolean any = getOperandCount() > 0;
    printer
        .print(any ? " " : "")
        .values(values())
        .attributesOf(this)
        .print(any ? " : " : "")
        .typesOf(values());
  }
}
