package dev.irdl.internal.text.read;

import dev.irdl.assembly.DefaultDialect;
import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.text.Hooks;
import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.OpDefinition;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the definition that the next token names, and says why if there is none. */
final class OpNames {
  /** A definition with the traits that the parser needs, which are slow to look up for every op. */
  record Entry(
      OpDefinition definition,
      @Nullable OpSyntax syntax,
      boolean hasHooks,
      String innerDialect,
      @Nullable String assumedDialect,
      Dialect.@Nullable Leniency leniency) {}

  private final Lexer lexer;
  private final LiteralReader literals;
  private final AttributeReader attributes;
  private final SliceMap<Entry> known;

  OpNames(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;
    this.attributes = attributes;
    this.known = new SliceMap<>(lexer.bytes());
  }

  /** Reads a name, bare or in quotes. A bare one with no dot belongs to the default dialect. */
  Entry read(String defaultDialect) {
    Entry entry = known.get(lexer.start(), lexer.end());
    if (entry != null
        && (entry.assumedDialect() == null || entry.assumedDialect().equals(defaultDialect))) {
      lexer.advance();
      return entry;
    }
    int start = lexer.start();
    int end = lexer.end();
    entry = lexer.kind() == TokenKind.STRING ? generic() : custom(defaultDialect);
    known.put(start, end, entry);
    return entry;
  }

  /** Reads a bare name with its prefix. The op needs no syntax, and may be unregistered. */
  OpDefinition bare() {
    int position = lexer.start();
    return definitionOf(position, StringAttr.of(literals.keyword()));
  }

  private Entry generic() {
    int position = lexer.start();
    OpDefinition definition = definitionOf(position, literals.string());
    Dialect dialect =
        definition.isRegistered()
            ? attributes.context.findDialect(prefixOf(definition.name())).orElse(null)
            : null;
    return new Entry(
        definition, null, false, "", null, dialect == null ? null : attributes.lenient.of(dialect));
  }

  private OpDefinition definitionOf(int position, StringAttr quoted) {
    String name = quoted.value();
    OpDefinition definition = attributes.context.findOp(name).orElse(null);
    if (name.isEmpty() || name.indexOf(0) >= 0) {
      throw lexer.error(position, "an op's name cannot be empty or hold a zero byte");
    }
    if (definition == null && !mayBeUnregistered(name)) {
      throw unknown(position, name);
    }
    return definition != null ? definition : OpDefinition.unregistered(quoted);
  }

  private Entry custom(String defaultDialect) {
    int position = lexer.start();
    String written = literals.keyword();
    boolean isShort = !written.contains(".");
    String name = isShort && !defaultDialect.isEmpty() ? defaultDialect + "." + written : written;
    OpDefinition definition = attributes.context.findOp(name).orElse(null);
    if (definition == null) {
      throw isShort ? unknownShort(position, written) : unknown(position, name);
    }
    OpSyntax syntax = definition.findTrait(OpSyntax.class).orElse(null);
    if (syntax == null) {
      throw lexer.error(
          position,
          "'"
              + name
              + "' has no custom syntax; write it as \""
              + name
              + "\"(...) : (...) -> (...)");
    }
    return new Entry(
        definition,
        syntax,
        Hooks.areIn(syntax, definition),
        definition
            .findTrait(DefaultDialect.Rule.class)
            .map(DefaultDialect.Rule::dialect)
            .orElse(""),
        isShort ? defaultDialect : null,
        null);
  }

  private boolean mayBeUnregistered(String name) {
    String prefix = prefixOf(name);
    // A dialect's name with nothing after it or its dot names no op of that dialect.
    Dialect dialect =
        name.length() > prefix.length() + 1
            ? attributes.context.findDialect(prefix).orElse(null)
            : null;
    return dialect != null ? dialect.allowsUndefined() : attributes.context.allowsUnregistered();
  }

  static String prefixOf(String name) {
    return name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
  }

  private DiagnosticException unknown(int position, String name) {
    String prefix = prefixOf(name);
    Dialect dialect = attributes.context.findDialect(prefix).orElse(null);
    if (dialect != null) {
      String rest = name.substring(Math.min(prefix.length() + 1, name.length()));
      return lexer.error(
          position,
          "dialect '"
              + prefix
              + "' has no op '"
              + rest
              + "'"
              + (dialect.allowsUndefined()
                  ? " with a custom syntax; write it in generic form, with its name in quotes"
                  : "")
              + Spelling.suggestion(rest, dialect.opNames()));
    }
    String onlyGeneric =
        "dialect '"
            + prefix
            + "' is not registered, so '"
            + name
            + "' can be read only in generic form, with its name in quotes"
            + attributes.context.discoveryHint();
    return lexer.error(
        position,
        attributes.context.allowsUnregistered() ? onlyGeneric : attributes.unregistered(prefix));
  }

  private DiagnosticException unknownShort(int position, String written) {
    List<String> names = new ArrayList<>();
    for (Dialect dialect : attributes.context.dialects()) {
      if (dialect.opNames().contains(written)) {
        return lexer.error(
            position,
            "'"
                + written
                + "' needs its dialect's prefix here, as in '"
                + dialect
                + "."
                + written
                + "'");
      }
      names.addAll(dialect.opNames());
    }
    return lexer.error(
        position, "there is no op '" + written + "'" + Spelling.suggestion(written, names));
  }
}
