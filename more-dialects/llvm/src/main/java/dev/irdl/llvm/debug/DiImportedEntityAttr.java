package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.llvm.internal.Unsigned32;
import java.util.List;
import java.util.Optional;

/** A declaration that makes something of another scope visible, such as {@code using}. */
@AttrDef(name = "di_imported_entity", format = "`<` struct(elements(params)) `>`")
public abstract class DiImportedEntityAttr implements DiNode, Aliased {
  /** The kind of entry. */
  @Parameter(defaultValue = "DW_TAG_null")
  public abstract DwarfTag tag();

  /** What it is declared in. */
  public abstract DiScope scope();

  /** What is made visible. */
  public abstract DiNode entity();

  /** The file that declares it. */
  public abstract Optional<DiFileAttr> file();

  /** The line that declares it, or zero. */
  @Parameter(storage = Unsigned32.class, defaultValue = "0")
  public abstract long line();

  /** Its name in the source. */
  public abstract Optional<String> name();

  /** The parts of it that are renamed. */
  @Parameter(defaultValue = "[]")
  public abstract List<DiNode> elements();
}
