package dev.irdl.ub;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.fold.Poison;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;

/**
 * A value that is undefined, such as that of a variable before its first assignment. Making it and
 * computing with it are harmless; a branch or an address that depends on it is undefined behaviour.
 */
@OpDef(name = "poison", format = "attr-dict (`<` $value^ `>`)? `:` type($result)")
public abstract class PoisonOp extends Operation implements ConstantLike {
  static final Poison WHOLE = Ub.poisonAttr();

  /** The kind of poison, which is {@code #ub.poison} unless another dialect defines its own. */
  @Property(defaultValue = "WHOLE")
  public abstract Poison value();

  /** The poison as a value. */
  @Result
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return value();
  }
}
