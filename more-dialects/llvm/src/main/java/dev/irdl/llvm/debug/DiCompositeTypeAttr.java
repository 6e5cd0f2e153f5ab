package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.llvm.internal.Unsigned32;
import dev.irdl.llvm.internal.Unsigned64;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A struct, a union, an enum or an array. */
@AttrDef(name = "di_composite_type", format = "`<` struct(elements(params)) `>`")
public abstract class DiCompositeTypeAttr implements DiType, DiScope {
  /** What identifies it, if its parts refer back to it. */
  public abstract Optional<DistinctAttr> recId();

  /** Whether this is only such a reference, to the entry with the same {@code recId} around it. */
  @Parameter(defaultValue = "false")
  public abstract boolean isRecSelf();

  /** The kind of entry. */
  @Parameter(defaultValue = "DW_TAG_null")
  public abstract DwarfTag tag();

  /** Its name in the source. */
  public abstract Optional<String> name();

  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** The line that declares it, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long line();

  /** What it is declared in. */
  public abstract Optional<DiScope> scope();

  /** The type of an array's elements or an enum's values. */
  public abstract Optional<DiType> baseType();

  /** What is true of it. */
  public abstract Set<DiFlag> flags();

  /** Its size, or zero. */
  @Parameter(storage = Unsigned64.class, defaultValue = "0")
  public abstract long sizeInBits();

  /** The alignment that the source asks for, or zero. */
  @Parameter(storage = Unsigned64.class, defaultValue = "0")
  public abstract long alignInBits();

  /** How an array's data is found from its descriptor. */
  public abstract Optional<DiExpressionAttr> dataLocation();

  /** How an array's rank is found. */
  public abstract Optional<DiExpressionAttr> rank();

  /** How to tell that an array is allocated. */
  public abstract Optional<DiExpressionAttr> allocated();

  /** How to tell that an array is associated. */
  public abstract Optional<DiExpressionAttr> associated();

  /** Its members, or the ranges of an array. */
  @Parameter(defaultValue = "[]")
  public abstract List<DiNode> elements();
}
