package dev.irdl.linalg;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.linalg.internal.MapsStorage;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.linalg.internal.formula.Equation;
import dev.irdl.linalg.internal.formula.ImpliedBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A named op that computes its {@link Formula}. */
public abstract class FormulaOp extends NamedOp {
  final Equation equation() {
    return getDefinition().findTrait(Formula.Rule.class).orElseThrow().equation;
  }

  @Override
  ImpliedBody impliedBody() {
    return equation().body();
  }

  /** Returns the maps that follow from the formula. */
  List<AffineMap> impliedMaps() {
    if (!equation().isElementwise()) {
      return equation().maps();
    }
    AffineMap all = AffineMap.identity(outputRank());
    AffineMap none = AffineMap.of(all.dimCount(), 0);
    List<AffineMap> maps = new ArrayList<>(getOperandCount());
    getOperands().forEach(operand -> maps.add(Operands.shapeOf(operand).isEmpty() ? none : all));
    return Collections.unmodifiableList(maps);
  }

  private boolean isMemoizing() {
    return !equation().isElementwise() && defaultMaps() == null;
  }

  private Optional<List<AffineMap>> memoizedMaps() {
    return getAttributes().isEmpty() || !isMemoizing() ? Optional.empty() : MemoizedMaps.of(this);
  }

  @Override
  public List<AffineMap> indexingMaps() {
    return memoizedMaps().orElseGet(this::impliedMaps);
  }

  @Override
  public List<IteratorType> iteratorTypes() {
    return equation().isElementwise() ? allParallel() : equation().iteratorTypes();
  }

  @Override
  public void complete() {
    super.complete();
    if (memoizedMaps().filter(maps -> maps.equals(impliedMaps())).isPresent()) {
      removeAttribute(MemoizedMaps.NAME);
    }
  }

  @Override
  public boolean fitsSyntax() {
    return super.fitsSyntax()
        && memoizedMaps().map(maps -> maps.equals(impliedMaps())).orElse(true);
  }

  @Override
  public DictionaryAttr derivedAttributes() {
    return isMemoizing()
        ? DictionaryAttr.EMPTY.with(MemoizedMaps.NAME, MapsStorage.attributeOf(impliedMaps()))
        : DictionaryAttr.EMPTY;
  }
}
