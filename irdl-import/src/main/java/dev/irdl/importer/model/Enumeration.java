package dev.irdl.importer.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enum.
 *
 * @param settings the elements of {@code EnumDef}
 */
public record Enumeration(
    ClassName name, Doc doc, List<Setting> settings, List<Constant> constants) {
  /**
   * One case, or a group of flags.
   *
   * @param number what is stored, or null where the place implies it
   * @param flags for a group, the names of its flags
   */
  public record Constant(String name, String keyword, @Nullable Long number, List<String> flags) {}
}
