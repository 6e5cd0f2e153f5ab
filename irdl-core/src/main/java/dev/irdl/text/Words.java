package dev.irdl.text;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.ParametricDefinition;
import dev.irdl.number.FloatFormat;
import org.jspecify.annotations.Nullable;

/** Works out once for each bare word whether it is a type, or introduces a type or an attribute. */
final class Words {
  /** At most one of the two is set. */
  record Meaning(@Nullable Type type, @Nullable ParametricDefinition definition) {
    boolean isType() {
      return type != null || (definition != null && definition.isType());
    }
  }

  private final TokenReader in;
  private final Context context;
  private final SliceMap<Meaning> known;

  Words(TokenReader in, Context context) {
    this.in = in;
    this.context = context;
    this.known = new SliceMap<>(in.bytes);
  }

  /** Returns the meaning of the keyword that is next. */
  Meaning next() {
    Meaning meaning = known.get(in.start, in.end);
    if (meaning == null) {
      String word = in.text(in.start, in.end);
      Type type = scalarType(word);
      meaning = new Meaning(type, type != null ? null : context.findKeyword(word).orElse(null));
      known.put(in.start, in.end, meaning);
    }
    return meaning;
  }

  private @Nullable Type scalarType(String word) {
    int prefix = word.startsWith("i") ? 1 : word.startsWith("si") || word.startsWith("ui") ? 2 : 0;
    if (prefix > 0 && word.length() > prefix && in.endOfDigits(in.start + prefix) == in.end) {
      int digits = in.start + prefix;
      while (digits < in.end && in.bytes[digits] == '0') {
        digits++;
      }
      long width = in.smallMagnitude(digits, in.end);
      if (width < 0 || width > IntegerType.MAX_WIDTH) {
        throw in.error("an integer can have " + IntegerType.MAX_WIDTH + " bits at most");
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
