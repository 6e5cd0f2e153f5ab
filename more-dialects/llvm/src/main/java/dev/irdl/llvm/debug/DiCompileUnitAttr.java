package dev.irdl.llvm.debug;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.DistinctAttr;
import java.util.Optional;

/** What one run of a compiler translated. */
@AttrDef(name = "di_compile_unit", format = "`<` struct(params) `>`")
public abstract class DiCompileUnitAttr implements DiScope {
  /** What tells it from all others. */
  public abstract DistinctAttr id();

  /** The language. */
  public abstract DwarfLanguage sourceLanguage();

  /** The main file. */
  public abstract DiFileAttr file();

  /** The name of the compiler. */
  public abstract Optional<String> producer();

  /** Whether the compiler optimized. */
  public abstract boolean isOptimized();

  /** How much is written. */
  public abstract EmissionKind emissionKind();

  /** Which index is written. */
  @Parameter(defaultValue = "Default")
  public abstract NameTableKind nameTableKind();

  /** The file that it is written to, if that is not the object file. */
  public abstract Optional<String> splitDebugFilename();
}
