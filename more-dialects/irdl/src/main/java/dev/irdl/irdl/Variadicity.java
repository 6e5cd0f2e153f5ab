package dev.irdl.irdl;

import dev.irdl.annotation.EnumDef;
import dev.irdl.syntax.AttrParser;
import java.util.Locale;
import java.util.Optional;

/** How many values an operand or a result holds. */
@EnumDef(width = 32)
public enum Variadicity {
  /** Exactly one. */
  SINGLE,
  /** None or one. */
  OPTIONAL,
  /** Any number. */
  VARIADIC;

  String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Reads a variadicity if one is next. */
  static Optional<Variadicity> accept(AttrParser parser) {
    for (Variadicity each : values()) {
      if (parser.accept(each.keyword())) {
        return Optional.of(each);
      }
    }
    return Optional.empty();
  }

  static Variadicity expect(AttrParser parser) {
    return accept(parser).orElseThrow(() -> parser.expected("single, optional or variadic"));
  }
}
