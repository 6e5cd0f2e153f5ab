package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned32;
import dev.irdl.llvm.internal.Unsigned64;
import java.util.Optional;

/** A type that is made from one other, such as a pointer or a typedef, or a member of a struct. */
@AttrDef(name = "di_derived_type", format = "`<` struct(params) `>`")
public abstract class DiDerivedTypeAttr implements DiType {
  /** The kind of entry. */
  @Parameter(defaultValue = "DW_TAG_null")
  public abstract DwarfTag tag();

  /** Its name in the source. */
  public abstract Optional<String> name();

  /** The other type. */
  public abstract Optional<DiType> baseType();

  /** Its size, or zero. */
  @Parameter(storage = Unsigned64.class, defaultValue = "0")
  public abstract long sizeInBits();

  /** The alignment that the source asks for, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long alignInBits();

  /** Where a member lies in its struct. */
  @Parameter(storage = Unsigned64.class, defaultValue = "0")
  public abstract long offsetInBits();

  /** The address space that a pointer points into. */
  @Parameter(storage = Unsigned32.class)
  public abstract Optional<Long> dwarfAddressSpace();

  /** What else its kind needs, such as the class of a pointer to a member. */
  public abstract Optional<DiNode> extraData();
}
