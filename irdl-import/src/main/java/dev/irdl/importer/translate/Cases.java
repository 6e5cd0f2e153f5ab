package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.UniqueNames;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A Java enum for an {@code EnumInfo}.
 *
 * @param wrapper the attribute that holds it, or null if it is stored as an integer
 * @param isQuoted whether several flags are written as one string
 */
record Cases(ClassName type, Def info, @Nullable Def wrapper, boolean isQuoted) {
  boolean isFlags() {
    return info.has("separator");
  }

  int width() {
    return (int) Math.max(1, Math.min(64, info.has("bitwidth") ? info.number("bitwidth") : 64));
  }

  TypeName javaType() {
    return isFlags() ? ParameterizedTypeName.get(ClassName.get(Set.class), type) : type;
  }

  /** An enum's case may have an empty keyword, which text cannot hold. */
  static String keyword(Def enumerant) {
    return enumerant.block("str").isEmpty() ? enumerant.text("symbol") : enumerant.block("str");
  }

  /** Returns the keyword of the empty set of flags. */
  String none() {
    return info.defs("enumerants").stream()
        .filter(each -> each.number("value") == 0)
        .map(Cases::keyword)
        .filter(keyword -> keyword.matches("[A-Za-z][\\w.]*"))
        .findFirst()
        .orElse(
            info.defs("enumerants").stream().map(Cases::keyword).anyMatch("none"::equals)
                ? "no_flags"
                : "none");
  }

  /** Returns the Java name of each case, or of each flag and group, less those that repeat one. */
  Map<Def, String> constants() {
    Map<Def, String> constants = new LinkedHashMap<>();
    UniqueNames names = new UniqueNames();
    Set<Object> taken = new HashSet<>(isFlags() ? List.of(none()) : List.of());
    long bits = 0;
    for (Def each : info.defs("enumerants")) {
      bits |= Long.bitCount(each.number("value")) == 1 ? each.number("value") : 0;
    }
    for (Def each : info.defs("enumerants")) {
      long value = each.number("value");
      if ((isFlags() ? value != 0 && (value & ~bits) == 0 : taken.add(value))
          && taken.add(keyword(each))) {
        String symbol = each.text("symbol");
        String name = symbol.matches("[A-Z][A-Z0-9_]*") ? symbol : UniqueNames.constant(symbol);
        constants.put(each, names.claim(name, "", word -> false));
      }
    }
    return constants;
  }

  /** Returns whether a case stands for several flags, or is another name for an earlier one. */
  boolean isGroup(Def enumerant) {
    long value = enumerant.number("value");
    return isFlags()
        && (Long.bitCount(value) > 1
            || info.defs("enumerants").stream()
                .takeWhile(earlier -> !earlier.equals(enumerant))
                .anyMatch(earlier -> earlier.number("value") == value));
  }

  /** Returns the case that C++ such as {@code Kind::Add} names. */
  Optional<Def> find(Cpp name) {
    return info.defs("enumerants").stream()
        .filter(
            each ->
                name.kind() == Kind.NAME && each.text("symbol").equals(Classes.simple(name.text())))
        .findFirst();
  }
}
