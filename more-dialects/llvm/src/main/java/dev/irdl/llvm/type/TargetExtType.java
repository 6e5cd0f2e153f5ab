package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Type;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.List;

/** A type that only one target understands: {@code !llvm.target<"spirv.Image", i32, 1>}. */
@AttrDef(name = "target", format = "`<` $name `` custom<TargetArguments>($types, $numbers) `>`")
public abstract class TargetExtType implements Type {
  /** The name, which starts with that of the target. */
  public abstract String name();

  /** The types that specialize it. */
  @Parameter(defaultValue = "[]")
  public abstract List<Type> types();

  /** The numbers that specialize it. */
  @Parameter(storage = Unsigned32.class, defaultValue = "[]")
  public abstract List<Long> numbers();

  /** Returns whether its values can be loaded, stored and put on the stack. */
  public boolean fitsInMemory() {
    return canBeGlobal() || name().equals("aarch64.svcount");
  }

  /** Returns whether a global can have this type, and whether it has a zero. */
  public boolean canBeGlobal() {
    return name().startsWith("spirv.");
  }
}
