package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;

/** What a function or a call may do to each kind of memory. */
@AttrDef(name = "memory_effects", format = "`<` struct(params) `>`")
public abstract class MemoryEffectsAttr implements Attribute {
  /** To memory of none of the other kinds. */
  public abstract ModRef other();

  /** To what its arguments point to. */
  public abstract ModRef argMem();

  /** To memory that this module cannot name. */
  public abstract ModRef inaccessibleMem();

  /** To {@code errno}. */
  public abstract ModRef errnoMem();

  /** To the target's first kind of own state. */
  public abstract ModRef targetMem0();

  /** To the target's second kind of own state. */
  public abstract ModRef targetMem1();
}
