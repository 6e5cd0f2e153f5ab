package dev.irdl.spi.format;

import dev.irdl.assembly.OpParser;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** Reads and writes one part of a format. The subject of a write is an op or an attribute. */
abstract class Step {
  abstract void parse(AttrParser parser, ParseState frame);

  abstract void print(AttrPrinter printer, Object subject);

  /** Returns whether {@link #isNext} can tell, so that this step can open an optional group. */
  boolean canLead() {
    return false;
  }

  /** Returns whether this step's text is next. */
  boolean isNext(AttrParser parser) {
    return false;
  }

  /** Returns whether the subject has anything for this step to write. */
  boolean isPresent(Object subject) {
    return false;
  }

  /**
   * Returns whether the next token starts the following op or block. A step that is optional and
   * may end its op asks this, since its own text can look the same.
   */
  static boolean isPastOp(AttrParser parser) {
    TokenKind next = parser.peek();
    return (next == TokenKind.STRING || next == TokenKind.BLOCK || next == TokenKind.KEYWORD)
        && ((OpParser) parser).atLineStart();
  }

  static void parseAll(Step[] steps, AttrParser parser, ParseState frame) {
    for (Step step : steps) {
      step.parse(parser, frame);
    }
  }

  static void printAll(Step[] steps, AttrPrinter printer, Object subject) {
    for (Step step : steps) {
      step.print(printer, subject);
    }
  }

  static boolean isAnyPresent(Step[] steps, Object subject) {
    for (Step step : steps) {
      if (step.isPresent(subject)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the first step that is not white space, or null if there is none. */
  static @Nullable Step firstWithText(Step[] steps) {
    for (Step step : steps) {
      if (!(step instanceof LiteralStep literal && literal.isBlank())) {
        return step;
      }
    }
    return null;
  }
}
