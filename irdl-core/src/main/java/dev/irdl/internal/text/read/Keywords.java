package dev.irdl.internal.text.read;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.text.Lexer;
import dev.irdl.number.FloatFormat;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out once for each bare word whether it is a type, or introduces a type or an attribute. */
final class Keywords {
  /** At most one of the two is set. */
  record Meaning(@Nullable Type type, @Nullable ParametricDefinition definition) {
    boolean isType() {
      return type != null || (definition != null && definition.isType());
    }
  }

  private static final List<String> COMMON_TYPES =
      List.of("i1", "i8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64", "index", "none");
  private static final List<String> CORE_ATTRIBUTES =
      List.of("true", "false", "unit", "array", "distinct", "loc");

  private final Lexer lexer;
  private final LiteralReader literals;

  private final Context context;
  private final SliceMap<Meaning> known;

  Keywords(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;

    this.context = attributes.context;
    this.known = new SliceMap<>(lexer.bytes());
  }

  /** Returns the meaning of the keyword that is next. */
  Meaning next() {
    Meaning meaning = known.get(lexer.start(), lexer.end());
    if (meaning == null) {
      String word = lexer.text(lexer.start(), lexer.end());
      Type type = scalarType(word);
      meaning = new Meaning(type, type != null ? null : context.findKeyword(word).orElse(null));
      known.put(lexer.start(), lexer.end(), meaning);
    }
    return meaning;
  }

  /**
   * Returns the error for a token that starts no type or attribute, with what it may have meant.
   */
  DiagnosticException expected(String what, boolean onlyTypes) {
    if (lexer.kind() != TokenKind.KEYWORD) {
      return lexer.expected(what);
    }
    List<String> words = new ArrayList<>(COMMON_TYPES);
    words.addAll(onlyTypes ? List.of() : CORE_ATTRIBUTES);
    for (Dialect dialect : context.dialects()) {
      for (AttrDefinition each : dialect.typesAndAttributes()) {
        if (each instanceof ParametricDefinition definition
            && !definition.keyword().isEmpty()
            && (definition.isType() || !onlyTypes)) {
          words.add(definition.keyword());
        }
      }
    }
    return lexer.expected(what, Spelling.suggestion(lexer.text(lexer.start(), lexer.end()), words));
  }

  private @Nullable Type scalarType(String word) {
    int prefix = word.startsWith("i") ? 1 : word.startsWith("si") || word.startsWith("ui") ? 2 : 0;
    if (prefix > 0
        && word.length() > prefix
        && lexer.endOfDigits(lexer.start() + prefix) == lexer.end()) {
      int digits = lexer.start() + prefix;
      while (digits < lexer.end() && lexer.bytes()[digits] == '0') {
        digits++;
      }
      long width = literals.smallMagnitude(digits, lexer.end());
      if (width < 0 || width > IntegerType.MAX_WIDTH) {
        throw lexer.error("an integer can have " + IntegerType.MAX_WIDTH + " bits at most");
      }
      return IntegerType.of(
          (int) width,
          prefix == 1
              ? IntegerType.Signedness.SIGNLESS
              : word.charAt(0) == 's'
                  ? IntegerType.Signedness.SIGNED
                  : IntegerType.Signedness.UNSIGNED);
    }
    for (FloatFormat format : FloatFormat.values()) {
      if (format.keyword().equals(word)) {
        return FloatType.of(format);
      }
    }
    return word.equals("index") ? Types.INDEX : word.equals("none") ? NoneType.VALUE : null;
  }
}
