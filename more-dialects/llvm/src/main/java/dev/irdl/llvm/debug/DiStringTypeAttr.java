package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.Unsigned32;
import dev.irdl.llvm.internal.Unsigned64;
import java.util.Optional;

/** A string of Fortran. */
@AttrDef(name = "di_string_type", format = "`<` struct(params) `>`")
public abstract class DiStringTypeAttr implements DiType {
  /** The kind of entry. */
  @Parameter(defaultValue = "DW_TAG_null")
  public abstract DwarfTag tag();

  /** Its name in the source. */
  public abstract String name();

  /** Its size, or zero. */
  @Parameter(storage = Unsigned64.class, defaultValue = "0")
  public abstract long sizeInBits();

  /** The alignment that the source asks for, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long alignInBits();

  /** The variable that holds its length. */
  public abstract Optional<DiVariable> stringLength();

  /** How its length is found. */
  public abstract Optional<DiExpressionAttr> stringLengthExp();

  /** How its characters are found. */
  public abstract Optional<DiExpressionAttr> stringLocationExp();

  /** How its bits are read. */
  public abstract Optional<DwarfEncoding> encoding();
}
