package dev.irdl.spi.format;

/**
 * Decides where a format prints a space, as its elements are compiled in order. MLIR has one set of
 * rules for ops and another for types and attributes. Both are followed, except where two words
 * would run together.
 */
final class Spacing {
  private static final String OPENING = "<({[";

  private final boolean forOp;
  private boolean wantsSpace = true;
  private boolean afterPunctuation;
  private boolean afterBracket;
  private boolean afterSlash;

  /** Whether the text may end in a word here, on another path through the optional parts. */
  private boolean mayFollowWord;

  Spacing(boolean forOp) {
    this.forOp = forOp;
  }

  Spacing copy() {
    Spacing copy = new Spacing(forOp);
    copy.restore(this);
    return copy;
  }

  private void restore(Spacing saved) {
    wantsSpace = saved.wantsSpace;
    afterPunctuation = saved.afterPunctuation;
    afterBracket = saved.afterBracket;
    afterSlash = saved.afterSlash;
    mayFollowWord = saved.mayFollowWord;
  }

  /** Returns a literal as it is printed. */
  String literal(String text) {
    boolean hugs = text.length() == 1 && (afterPunctuation ? ">)}]," : "<>(){}[],").contains(text);
    boolean wouldJoin = mayFollowWord && FirstTokens.continuesName(text);
    String printed = (wantsSpace && !hugs) || wouldJoin ? " " + text : text;
    mayFollowWord = false;
    wantsSpace = text.length() != 1 || !OPENING.contains(text);
    afterBracket = !wantsSpace;
    afterSlash = text.equals("/");
    afterPunctuation = !FormatReader.isKeyword(text);
    return printed;
  }

  /** Notes white space that the format spells out. */
  void whitespace(String text) {
    mayFollowWord = false;
    if (!forOp || !text.equals("\n")) {
      wantsSpace = false;
      afterBracket = false;
      afterPunctuation = text.isEmpty() || (afterPunctuation && !forOp);
    }
  }

  /** Notes the end of a part that may be left out, given the state before it. */
  void endOptional(Spacing before) {
    // What follows cannot hug a bracket that may not be there.
    wantsSpace |= afterBracket;
    mayFollowWord |= before.separatesWords();
  }

  /**
   * Notes the end of a group's first part, given the state before the group, and returns the state
   * at that end. An op's else part is spaced as if it followed the first part, and an attribute's
   * as if that were not there.
   */
  Spacing startElse(Spacing beforeGroup) {
    wantsSpace |= forOp && afterBracket;
    Spacing afterThen = copy();
    if (forOp) {
      endOptional(beforeGroup);
    } else {
      restore(beforeGroup);
    }
    return afterThen;
  }

  /** Notes the end of a group, given what {@link #startElse} returned. */
  void endGroup(Spacing afterThen) {
    if (forOp) {
      endOptional(afterThen);
    } else {
      mayFollowWord |=
          afterThen.mayFollowWord || (afterThen.wantsSpace && !afterThen.afterPunctuation);
      wantsSpace |= afterThen.afterSlash; // A second slash would start a comment.
    }
  }

  private boolean separatesWords() {
    return wantsSpace || mayFollowWord;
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
    afterSlash = false;
    return space;
  }
}
