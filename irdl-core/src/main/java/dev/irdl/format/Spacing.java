package dev.irdl.format;

/**
 * Decides where a format prints a space, by MLIR's rules, as its elements are compiled in order.
 */
final class Spacing {
  private static final String OPENING = "<({[";

  private boolean wantsSpace = true;
  private boolean afterPunctuation;
  private boolean afterBracket;

  /** Returns a literal as it is printed. */
  String literal(String text) {
    boolean hugs = text.length() == 1 && (afterPunctuation ? ">)}]," : "<>(){}[],").contains(text);
    String printed = wantsSpace && !hugs ? " " + text : text;
    wantsSpace = text.length() != 1 || !OPENING.contains(text);
    afterBracket = !wantsSpace;
    afterPunctuation = !FormatReader.isKeyword(text);
    return printed;
  }

  /** Notes white space that the format spells out. */
  void whitespace(String text) {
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

  /** Notes a dictionary, which prints its own space. */
  void dictionary() {
    afterPunctuation = false;
  }

  /** Returns whether a space goes before a member or a directive. */
  boolean member() {
    boolean space = wantsSpace || !afterPunctuation;
    wantsSpace = true;
    afterPunctuation = false;
    return space;
  }
}
