package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Rule;
import org.jspecify.annotations.Nullable;

/**
 * What a C++ class of types or attributes is in Java.
 *
 * @param kind the closest class of the library
 * @param rule accepts its instances
 * @param type its own class, or null if it is known only by name
 * @param def its {@code TypeDef} or {@code AttrDef}, if the dump has one
 * @param cases the enum, if it is an enum's attribute
 */
record Target(
    Form form,
    Class<?> kind,
    Rule rule,
    @Nullable ClassName type,
    @Nullable Def def,
    @Nullable Cases cases) {

  /** How a format writes a member that can be of only this class. */
  enum Form {
    /** In full, both here and in MLIR. */
    FULL,
    /** Without its name, both here and in MLIR. */
    STRIPPED,
    /** In full in MLIR, so here it must be {@code qualified}. */
    QUALIFIED,
    /** Without its name in MLIR, which takes a class that is not at hand. */
    UNKNOWN
  }

  /** Returns whether its class has an {@code AttrDef}. */
  boolean isDefined() {
    return form == Form.STRIPPED || form == Form.QUALIFIED;
  }

  /** Returns whether it is shaped in MLIR, by methods that only C++ has. */
  boolean isShapedInCpp() {
    return def != null && isShapedInCpp(def);
  }

  static boolean isShapedInCpp(Def definition) {
    return Traits.of(definition).stream()
        .anyMatch(trait -> trait.text("cppInterfaceName").equals("ShapedType"));
  }
}
