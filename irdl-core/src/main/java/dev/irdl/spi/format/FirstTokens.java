package dev.irdl.spi.format;

import dev.irdl.spi.storage.EnumStorage;
import dev.irdl.spi.storage.FlagStorage;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The tokens with which text can start, as the check for ambiguity sees them: a literal stands for
 * itself, and the constants here for whole kinds.
 */
final class FirstTokens {
  // No literal is spelt like these.
  static final String TYPE = "a type";
  private static final String NUMBER = "a number";
  private static final String STRING = "a string";
  private static final String NAMED_ATTRIBUTE = "a builtin attribute";

  private static final List<String> VALUES =
      List.of(TYPE, NUMBER, STRING, NAMED_ATTRIBUTE, "@", "#", "[", "(", "-", "true", "false");
  private static final String TYPE_WORDS =
      "none|index|[su]?i[0-9]+|[bt]?f[0-9]+(E[0-9]M.*)?|complex|memref|tensor|tuple|vector";
  private static final String ATTRIBUTE_WORDS =
      "affine_map|affine_set|array|dense|dense_resource|distinct|loc|sparse|strided|unit";

  private FirstTokens() {}

  /** Returns the tokens with which a stored value can start. */
  static List<String> of(Storage<?> storage) {
    List<String> tokens =
        new ArrayList<>(
            switch (storage.firstToken()) {
              case NUMBER -> List.of(NUMBER, "-", "true", "false");
              case STRING -> List.of(STRING);
              case SYMBOL -> List.of("@");
              case LIST -> List.of("[");
              case DICTIONARY -> List.of("{");
              case TYPE -> List.of(TYPE, "(");
              case WRAPPED -> List.of("<", "#");
              case STRIPPED -> valuesOr("<");
              case VALUE -> VALUES;
              case ATTRIBUTE -> valuesOr("{");
              case KEYWORD -> keywordsOf(storage);
            });
    tokens.addAll(BareText.startsOf(Storages.strippedDefinition(storage)));
    return tokens;
  }

  private static List<String> keywordsOf(Storage<?> storage) {
    List<String> words = new ArrayList<>();
    if (storage instanceof FlagStorage<?> flags) {
      words.addAll(flags.keywords());
      words.addAll(flags.isQuoted() ? List.of(STRING) : List.of());
    } else if (storage instanceof EnumStorage<?> cases) {
      for (EnumStorage.Entry<?> entry : cases.entries()) {
        words.add(entry.keyword());
      }
    } else {
      return List.of(storage.constraint().describe());
    }
    for (int i = 0; i < words.size(); i++) {
      // A case that is no keyword is written in quotes.
      words.set(i, FormatReader.isKeyword(words.get(i)) ? words.get(i) : STRING);
    }
    return words;
  }

  private static List<String> valuesOr(String token) {
    return Stream.concat(VALUES.stream(), Stream.of(token)).toList();
  }

  /** Returns whether a parser that looks for one token could be misled by the other. */
  static boolean overlap(String one, String other) {
    return one.equals(other) || includes(one, other) || includes(other, one);
  }

  private static boolean includes(String kind, String word) {
    return (kind.equals(TYPE) && word.matches(TYPE_WORDS))
        || (kind.equals(NAMED_ATTRIBUTE) && word.matches(ATTRIBUTE_WORDS));
  }

  /** Returns whether a token would become part of a word that it directly follows. */
  static boolean continuesWord(String token) {
    return token.equals(TYPE)
        || token.equals(NUMBER)
        || token.equals("...")
        || FormatReader.isKeyword(token);
  }

  /** Returns the same for a name with a sigil, such as {@code %a}, which may also hold a minus. */
  static boolean continuesName(String token) {
    return continuesWord(token) || token.startsWith("-");
  }
}
