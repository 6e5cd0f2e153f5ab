package dev.irdl.spi.format;

import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** A keyword or punctuation, or only white space if its token is empty. */
final class LiteralStep extends Step {
  private final String token;
  private final String printed;

  LiteralStep(String token, String printed) {
    this.token = token;
    this.printed = printed;
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    if (!token.isEmpty()) {
      parser.expect(token);
    }
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    if (printed.equals("\n")) {
      printer.newline();
    } else {
      printer.print(printed);
    }
  }

  boolean isBlank() {
    return token.isEmpty();
  }

  @Override
  boolean canLead() {
    return !token.isEmpty();
  }

  @Override
  boolean isNext(AttrParser parser) {
    return parser.at(token);
  }
}
