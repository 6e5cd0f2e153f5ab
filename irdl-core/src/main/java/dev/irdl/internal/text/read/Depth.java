package dev.irdl.internal.text.read;

import dev.irdl.internal.text.Lexer;
import dev.irdl.internal.text.Nesting;

/** Keeps the nesting of the text within its limit, and deep text off the caller's stack. */
final class Depth {
  private final Lexer lexer;
  private final int limit;
  private final Nesting nesting = new Nesting();

  Depth(Lexer lexer, int limit) {
    this.lexer = lexer;
    this.limit = limit;
  }

  int level() {
    return nesting.depth();
  }

  /** Goes one level deeper, and returns whether that level needs a fresh stack. */
  boolean enter() {
    require(level() + 1, lexer.start());
    return nesting.enter();
  }

  void leave() {
    nesting.leave();
  }

  /** Goes back to a level, after an error has left the deeper ones open. */
  void leaveTo(int level) {
    while (level() > level) {
      leave();
    }
  }

  /** Fails at a position if a level is past the limit. */
  void require(int level, int position) {
    if (level > limit) {
      throw lexer.error(
          position, "this is nested more than " + limit + " levels deep, which is the limit");
    }
  }
}
