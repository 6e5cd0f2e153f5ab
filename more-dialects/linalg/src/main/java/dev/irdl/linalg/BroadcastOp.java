package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.linalg.internal.Operands;
import java.util.List;

/** Repeats an array along dimensions that only the output has. */
@OpDef(name = "broadcast")
public abstract class BroadcastOp extends RearrangementOp {
  private static final String DIMENSIONS = "dimensions";

  /** The dimensions of the output that the input lacks. */
  @Property
  public abstract List<Long> dimensions();

  @Override
  AffineMap inputMap() {
    AffineMap all = AffineMap.identity(outputRank());
    return new AffineMap(all.dimCount(), 0, Operands.without(all.results(), dimensions()));
  }

  @Override
  public String resultName(int index) {
    return "broadcasted";
  }

  @Override
  protected void verify(Verification check) {
    Operands.requireDimensions(DIMENSIONS, dimensions(), outputRank());
    Operands.requireShape(input(), Operands.without(Operands.shapeOf(output()), dimensions()));
    super.verify(check);
  }

  @Parse
  static Operation parse(OpDefinition definition, OpParser parser) {
    return parse(definition, parser, DIMENSIONS);
  }

  @Print
  void print(OpPrinter printer) {
    printWithDimensions(printer, DIMENSIONS, dimensions());
  }
}
