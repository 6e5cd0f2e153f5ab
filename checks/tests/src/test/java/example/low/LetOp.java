package example.low;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.RegionDef;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.builtin.syntax.Assignments;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.NoTerminator;
import java.util.List;

/** Gives values other names within its body. */
@OpDef(name = "let", traits = NoTerminator.class)
public abstract class LetOp extends Operation {
  @Operand
  public abstract List<Value> initial();

  @RegionDef(minBlocks = 1, maxBlocks = 1)
  public abstract Region body();

  // snippet: let
  @Parse
  static LetOp parse(OpParser parser) {
    Assignments names = parser.at("(") ? Assignments.parse(parser) : Assignments.NONE;
    List<Value> initial = names.resolve(parser, parser.position(), parser.optionalArrowTypes());
    return Low.letBuilder(initial)
        .body(parser.region(names.typedLike(initial)))
        .withAttributes(parser.optionalAttributes())
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    Assignments.print(printer, " ", body().getEntry().getArguments(), initial());
    printer.optionalArrowTypes(getOperandTypes());
    printer.print(' ').regionWithoutArguments(body()).attributesOf(this);
  }
  // end snippet
}
