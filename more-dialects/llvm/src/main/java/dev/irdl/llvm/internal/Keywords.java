package dev.irdl.llvm.internal;

import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;

/** Reads and writes the cases of enums as bare words, in hand-written syntax. */
public final class Keywords {
  private Keywords() {}

  /** Reads a case. */
  public static <E> E parse(AttrParser parser, Storage<E> cases) {
    return cases.decode(cases.parse(parser));
  }

  /** Reads a case if one is next, and else returns the usual one. */
  public static <E> E parseOr(E usual, AttrParser parser, Storage<E> cases) {
    return parser.peek() == TokenKind.KEYWORD && cases.isNext(parser)
        ? parse(parser, cases)
        : usual;
  }

  /** Writes a space and a case, unless that is the usual one. */
  public static <E> void printUnless(E usual, AttrPrinter printer, Storage<E> cases, E value) {
    if (!value.equals(usual)) {
      cases.print(cases.encode(value), printer.print(' '));
    }
  }
}
