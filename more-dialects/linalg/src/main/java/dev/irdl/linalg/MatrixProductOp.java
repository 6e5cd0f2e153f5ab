package dev.irdl.linalg;

import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.linalg.internal.MapsStorage;
import dev.irdl.linalg.internal.formula.ImpliedBody;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A product of matrices, whose inputs may be transposed or broadcast by maps of its own. */
public abstract class MatrixProductOp extends ContractionOp {
  /**
   * The indexing maps, which by default are those of the formula. An input may swap its last two
   * subscripts, or leave out any but {@code k}.
   */
  @Property(name = MAPS, storage = MapsStorage.class)
  public abstract Optional<List<AffineMap>> maps();

  /** How integers are read when they are converted to the output's type. By default, as signed. */
  @Property
  public abstract Optional<TypeFn> cast();

  @Override
  ImpliedBody impliedBody() {
    return super.impliedBody().withCast(cast().orElse(TypeFn.CAST_SIGNED));
  }

  @Override
  List<AffineMap> defaultMaps() {
    return equation().maps();
  }

  @Override
  public List<AffineMap> indexingMaps() {
    return maps().orElseGet(this::impliedMaps);
  }

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    List<AffineMap> given = indexingMaps();
    List<AffineMap> usual = defaultMaps();
    for (int i = 0; i < 2; i++) {
      check.require(
          isVariant(given.get(i), usual.get(i)),
          "cannot index input #%s by %s, which neither transposes nor broadcasts %s",
          i,
          given.get(i),
          usual.get(i));
    }
    boolean hasBatch = usual.get(0).results().size() > 2;
    check.require(
        !hasBatch || given.get(2).equals(usual.get(2)),
        "must index its output by %s, not by %s",
        usual.get(2),
        given.get(2));
  }

  private static boolean isVariant(AffineMap given, AffineMap usual) {
    List<AffineExpr> subscripts = given.results();
    List<AffineExpr> kept = new ArrayList<>(usual.results());
    kept.retainAll(subscripts);
    if (subscripts.size() < usual.results().size()) {
      return kept.equals(subscripts) && kept.contains(AffineExpr.dim(usual.dimCount() - 1));
    }
    int batch = usual.results().size() - 2;
    return kept.size() == subscripts.size()
        && kept.subList(0, batch).equals(subscripts.subList(0, batch));
  }

  @Override
  void printAttributes(OpPrinter printer) {
    printMaps(printer).attributesOf(this, MAPS, MemoizedMaps.NAME);
  }
}
