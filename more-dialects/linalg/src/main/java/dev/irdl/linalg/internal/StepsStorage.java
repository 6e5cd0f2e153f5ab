package dev.irdl.linalg.internal;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import java.util.Arrays;
import java.util.List;

/** Stores strides or dilations as dense elements. Text may give them as a tensor or a vector. */
public final class StepsStorage implements Storage<List<Long>>, Constraint {
  /** Creates the storage. */
  public StepsStorage() {}

  @Override
  public Constraint constraint() {
    return this;
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return attribute instanceof DenseElementsAttr steps
        && steps.type().elementType().equals(Types.I64)
        && steps.type().rank() == 1
        && steps.size() <= 3;
  }

  @Override
  public String describe() {
    return "dense i64 elements, one for each dimension of the window";
  }

  @Override
  public Attribute encode(List<Long> steps) {
    return DenseElementsAttr.ofLongs(
        RankedTensorType.of(Types.I64, steps.size()),
        steps.stream().mapToLong(step -> step).toArray());
  }

  @Override
  public List<Long> decode(Attribute attribute) {
    DenseElementsAttr elements = (DenseElementsAttr) attribute;
    Long[] steps = new Long[(int) elements.size()];
    Arrays.setAll(steps, elements::getLong);
    return List.of(steps);
  }
}
