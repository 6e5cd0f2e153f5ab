package dev.irdl.irdl.internal.export;

import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.dialect.Dialect;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.MlirNames;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.signature.Member;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names that an export gives to definitions and members. */
public final class Symbols {
  public static final String NAME_RULE =
      "in IRDL a name has only lower-case letters, digits and single underscores";

  private final Set<String> dialects = new HashSet<>();
  private final Map<AttrDefinition, SymbolRefAttr> references = new HashMap<>();

  public Symbols(List<Dialect> exported) {
    for (Dialect dialect : exported) {
      dialects.add(dialect.name());
      Set<String> taken = new HashSet<>(dialect.opNames());
      for (ParametricDefinition definition : Constraints.parametricIn(dialect)) {
        String name = localName(definition.name());
        if (MlirNames.isValid(name)) {
          String sigil = taken.add(name) ? "" : definition.isType() ? "!" : "#";
          references.put(definition, SymbolRefAttr.of(dialect.name(), sigil + name));
        }
      }
    }
  }

  static String dialectOf(String fullName) {
    return fullName.substring(0, Math.max(fullName.indexOf('.'), 0));
  }

  static String localName(String fullName) {
    return fullName.substring(fullName.indexOf('.') + 1);
  }

  /**
   * Returns whether a definition's dialect is being exported, so that a reader does not know it
   * yet.
   */
  boolean isNew(AttrDefinition definition) {
    return definition instanceof ParametricDefinition
        && dialects.contains(dialectOf(definition.name()));
  }

  /** Returns the symbol of a definition that the export holds. */
  Optional<SymbolRefAttr> find(AttrDefinition definition) {
    return Optional.ofNullable(references.get(definition));
  }

  /** Returns the nearest name that MLIR allows and that is not yet taken. IR never spells it. */
  static String memberName(Member member, Set<String> taken) {
    String words =
        member
            .name()
            .replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_")
            .replaceAll("^_|_$", "");
    String wanted = words.matches("[a-z].*") ? words : member.kind() + words;
    String name = wanted;
    for (int number = 2; !taken.add(name); number++) {
      name = wanted + "_" + number;
    }
    return name;
  }
}
