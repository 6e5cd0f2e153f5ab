package dev.irdl.linalg;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.linalg.internal.MapsStorage;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.linalg.internal.formula.Equation;
import dev.irdl.linalg.internal.formula.ImpliedBody;
import java.util.List;

/** A named op that computes its {@link Formula}. */
public abstract class FormulaOp extends NamedOp {
  final Equation equation() {
    return getDefinition().findTrait(Formula.Rule.class).orElseThrow().equation;
  }

  @Override
  ImpliedBody impliedBody() {
    return equation().body();
  }

  @Override
  public List<AffineMap> indexingMaps() {
    if (!equation().isElementwise()) {
      return equation().maps();
    }
    AffineMap all = AffineMap.identity(outputRank());
    AffineMap none = AffineMap.of(all.dimCount(), 0);
    return getOperands().stream()
        .map(operand -> Operands.shapeOf(operand).isEmpty() ? none : all)
        .toList();
  }

  @Override
  public List<IteratorType> iteratorTypes() {
    return equation().isElementwise() ? allParallel() : equation().iteratorTypes();
  }

  @Override
  public DictionaryAttr derivedAttributes() {
    return equation().isElementwise() || defaultMaps() != null
        ? DictionaryAttr.EMPTY
        : DictionaryAttr.EMPTY.with(MemoizedMaps.NAME, MapsStorage.attributeOf(indexingMaps()));
  }
}
