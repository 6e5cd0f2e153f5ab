package dev.irdl.linalg;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import java.util.List;

/** Copies an array with its dimensions in another order. */
@OpDef(name = "transpose")
public abstract class TransposeOp extends RearrangementOp implements Foldable {
  private static final String PERMUTATION = "permutation";

  /** For each dimension of the output, the dimension of the input that it is. */
  @Property
  public abstract List<Long> permutation();

  /** Returns a new tensor that has the dimensions of another in this order. */
  @Factory
  static Value transpose(IrBuilder builder, Value tensor, List<Long> permutation) {
    Operands.requirePermutation(PERMUTATION, permutation, Operands.shapeOf(tensor).size());
    Value output =
        Destinations.empty(builder, tensor, Destinations.sizes(builder, tensor, permutation));
    return Linalg.transpose(builder, tensor, output, permutation).result();
  }

  @Override
  AffineMap inputMap() {
    List<Long> permutation = permutation();
    int[] inverse = new int[permutation.size()];
    for (int i = 0; i < inverse.length; i++) {
      inverse[permutation.get(i).intValue()] = i;
    }
    return AffineMap.permutation(inverse);
  }

  @Override
  public String resultName(int index) {
    return "transposed";
  }

  @Override
  protected void verify(Verification check) {
    List<Long> shape = Operands.shapeOf(input());
    Operands.requirePermutation(PERMUTATION, permutation(), shape.size());
    Operands.requireShape(output(), Operands.at(shape, permutation()));
    super.verify(check);
  }

  @Override
  public Fold fold() {
    return getResultTypes().equals(List.of(input().getType()))
            && inputMap().isIdentity()
            && fitsSyntax()
        ? Fold.to(input())
        : Fold.none();
  }

  @Parse
  static Operation parse(OpDefinition definition, OpParser parser) {
    return parse(definition, parser, PERMUTATION);
  }

  @Print
  void print(OpPrinter printer) {
    printWithDimensions(printer, PERMUTATION, permutation());
  }
}
