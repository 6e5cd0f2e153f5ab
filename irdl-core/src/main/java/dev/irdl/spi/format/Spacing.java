package dev.irdl.spi.format;

/**
 * Decides where a format prints a space, by MLIR's rules, as its elements are compiled in order.
 */
final class Spacing {
  private static final String OPENING = "<({[";

  private boolean wantsSpace = true;
  private boolean afterPunctuation;
  private boolean afterBracket;

  /** Whether the text may end in a word, if the optional part just compiled is left out. */
  private boolean mayFollowWord;

  /** Returns a literal as it is printed. */
  String literal(String text) {
    boolean hugs = text.length() == 1 && (afterPunctuation ? ">)}]," : "<>(){}[],").contains(text);
    boolean wouldJoin = mayFollowWord && FirstTokens.continuesName(text);
    String printed = (wantsSpace && !hugs) || wouldJoin ? " " + text : text;
    mayFollowWord = false;
    wantsSpace = text.length() != 1 || !OPENING.contains(text);
    afterBracket = !wantsSpace;
    afterPunctuation = !FormatReader.isKeyword(text);
    return printed;
  }

  /** Notes white space that the format spells out. */
  void whitespace(String text) {
    mayFollowWord = false;
    if (!text.equals("\n")) {
      wantsSpace = false;
      afterBracket = false;
      afterPunctuation = text.isEmpty();
    }
  }

  /** Notes the end of an optional part. What follows cannot hug a bracket that may not be there. */
  void endOptional() {
    wantsSpace |= afterBracket;
  }

  /** Returns whether a word that came next would need a space. */
  boolean separatesWords() {
    return wantsSpace || mayFollowWord;
  }

  /**
   * Notes that the text may also go on from an earlier point, which {@link #separatesWords}
   * described.
   */
  void mayResume(boolean separatedWords) {
    mayFollowWord |= separatedWords;
  }

  /** Notes a dictionary, which prints its own space. */
  void dictionary() {
    afterPunctuation = false;
  }

  /** Returns whether a space goes before a member or a directive. */
  boolean member() {
    boolean space = separatesWords() || !afterPunctuation;
    mayFollowWord = false;
    wantsSpace = true;
    afterPunctuation = false;
    return space;
  }
}
