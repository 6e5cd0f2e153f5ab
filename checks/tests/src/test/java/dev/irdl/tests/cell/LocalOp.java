package dev.irdl.tests.cell;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.syntax.TokenKind;
import dev.irdl.trait.NoTerminator;
import java.util.List;

/** Gives its body a new cell, as in {@code cell.local %c from 7 {...}}. */
@OpDef(name = "local", traits = NoTerminator.class)
public abstract class LocalOp extends Operation {
  @Property(defaultValue = "0")
  public abstract long initial();

  @RegionDef(minBlocks = 1, arguments = RefType.class)
  public abstract Region body();

  // snippet: syntax
  @Parse
  static LocalOp parse(OpParser parser) {
    Argument cell = parser.argument().withType(Cell.refType());
    LocalOpBuilder op = Cell.localBuilder();
    if (parser.peek() == TokenKind.KEYWORD) {
      parser.expect("from");
      op.initial(parser.integer());
    }
    op.body(parser.region(List.of(cell)));
    return op.withAttributes(parser.optionalAttributes()).build();
  }

  @Print
  void print(OpPrinter printer) {
    printer.print(" ").print(body().getEntry().getArgument(0));
    printer.print(initial() == 0 ? " " : " from " + initial() + " ");
    printer.regionWithoutArguments(body()).attributesOf(this, "initial");
  }
  // end snippet
}
