package dev.irdl.format;

import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** An optional group: its first step decides what is read, and its anchor what is written. */
final class GroupStep extends Step {
  private final Step[] then;
  private final Step lead;
  private final Step anchor;
  private final Step[] otherwise;

  GroupStep(Step[] then, Step lead, Step anchor, Step[] otherwise) {
    this.then = then;
    this.lead = lead;
    this.anchor = anchor;
    this.otherwise = otherwise;
  }

  @Override
  void parse(AttrParser parser, Frame frame) {
    parseAll(lead.isNext(parser) ? then : otherwise, parser, frame);
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    printAll(anchor.isPresent(subject) ? then : otherwise, printer, subject);
  }

  @Override
  boolean isPresent(Object subject) {
    return anchor.isPresent(subject);
  }
}
