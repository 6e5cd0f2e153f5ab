package dev.irdl.ub;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.fold.Poison;
import dev.irdl.ir.Operation;

/** The poison of a whole value, of any type. */
@AttrDef(name = "poison")
public abstract class PoisonAttr implements Poison {
  @Override
  public Operation materialize(Type type) {
    return Ub.poisonBuilder(type).build();
  }
}
