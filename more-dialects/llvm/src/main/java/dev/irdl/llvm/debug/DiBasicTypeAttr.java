package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned64;
import java.util.Optional;

/** A type that the language has built in. */
@AttrDef(name = "di_basic_type", format = "`<` struct(params) `>`")
public abstract class DiBasicTypeAttr implements DiType {
  /** The kind of entry. */
  @Parameter(defaultValue = "DW_TAG_null")
  public abstract DwarfTag tag();

  /** Its name in the source. */
  public abstract String name();

  /** Its size, or zero. */
  @Parameter(storage = Unsigned64.class, defaultValue = "0")
  public abstract long sizeInBits();

  /** How its bits are read. */
  public abstract Optional<DwarfEncoding> encoding();
}
