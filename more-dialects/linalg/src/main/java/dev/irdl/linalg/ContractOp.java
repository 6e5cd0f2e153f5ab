package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.linalg.internal.Contractions;
import dev.irdl.linalg.internal.LoopNest;
import dev.irdl.linalg.internal.MapsStorage;
import dev.irdl.linalg.internal.formula.Equation;
import dev.irdl.linalg.internal.formula.ImpliedBody;
import java.util.List;
import java.util.Optional;

/**
 * Adds the products of the elements of two inputs to an output, as its maps pick them. A loop that
 * the output lacks is summed over, and must index both inputs.
 */
@OpDef(name = "contract")
public abstract class ContractOp extends NamedOp {
  private static final ImpliedBody BODY = new Equation("out += a * b", "", "").body();

  /** For each operand, the loop that indexes each of its dimensions. */
  @Override
  @Property(name = MAPS, storage = MapsStorage.class)
  public abstract List<AffineMap> indexingMaps();

  /** How integers are read when they are converted to the output's type. By default, as signed. */
  @Property
  public abstract Optional<TypeFn> cast();

  @Override
  ImpliedBody impliedBody() {
    return BODY.withCast(cast().orElse(TypeFn.CAST_SIGNED));
  }

  @Override
  public List<IteratorType> iteratorTypes() {
    return LoopNest.iteratorsFor(indexingMaps(), 1);
  }

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    Contractions.verify(this, check);
    List<IteratorType> loops = iteratorTypes();
    List<AffineMap> maps = indexingMaps();
    check.require(loops.contains(IteratorType.REDUCTION), "needs a loop to sum over");
    for (int i = 0; i < loops.size(); i++) {
      AffineExpr loop = AffineExpr.dim(i);
      boolean inBoth = maps.get(0).results().contains(loop) && maps.get(1).results().contains(loop);
      check.require(
          inBoth || loops.get(i) == IteratorType.PARALLEL,
          "sums over %s, which must index both inputs",
          loop);
    }
  }

  @Override
  void printAttributes(OpPrinter printer) {
    printMaps(printer).attributesOf(this, MAPS);
  }
}
