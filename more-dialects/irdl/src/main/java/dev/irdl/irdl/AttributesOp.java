package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.StringAttr;
import dev.irdl.ir.Value;
import dev.irdl.syntax.Slot;
import dev.irdl.syntax.TokenKind;
import dev.irdl.trait.HasParent;
import java.util.ArrayList;
import java.util.List;

/** Lists the attributes that an op must have. It may have others too. */
@OpDef(name = "attributes", format = "custom<Entries>($values, $attributeValueNames) attr-dict")
@HasParent(OperationOp.class)
public abstract class AttributesOp extends MemberListOp {
  /** The constraint on each attribute. */
  @Operand
  @Base(AttributeHandleType.class)
  public abstract List<Value> values();

  @Override
  @Property(name = "attributeValueNames")
  public abstract List<String> names();

  @Parse("Entries")
  static void parseEntries(
      OpParser parser, Slot<List<OperandRef>> values, Slot<List<String>> names) {
    List<String> read = new ArrayList<>();
    if (atEntries(parser)) {
      values.set(
          parser.list(
              "{",
              "}",
              () -> {
                read.add(parser.string().value());
                parser.expect("=");
                return parser.operand();
              }));
    }
    names.set(read);
  }

  /**
   * With no entries, a brace opens this op's own attributes, which are never empty and hold no
   * value.
   */
  private static boolean atEntries(OpParser parser) {
    int start = parser.position();
    boolean found = parser.accept("{");
    if (found && !parser.at("}")) {
      if (parser.peek() == TokenKind.STRING) {
        parser.string();
      } else {
        parser.keyword();
      }
      found = parser.accept("=") && parser.peek() == TokenKind.VALUE;
    } else if (found) {
      throw parser.expected("the name of an attribute");
    }
    parser.moveTo(start);
    return found;
  }

  @Print("Entries")
  static void printEntries(OpPrinter printer, List<Value> values, List<String> names) {
    for (int i = 0; i < values.size(); i++) {
      printer.print(i == 0 ? "{" : ", ").string(StringAttr.of(names.get(i)));
      printer.print(" = ").print(values.get(i));
    }
    printer.print(values.isEmpty() ? "" : "}");
  }
}
