package dev.irdl.spi.format;

import dev.irdl.attribute.Attribute;
import dev.irdl.ir.Operation;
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
    // An attribute has no generic form to fall back on, so any of its parameters opens the group.
    boolean opens =
        subject instanceof Attribute ? isAnyPresent(then, subject) : anchor.isPresent(subject);
    printAll(opens ? then : otherwise, printer, subject);
  }

  @Override
  boolean isPresent(Object subject) {
    return isAnyPresent(then, subject) || isAnyPresent(otherwise, subject);
  }

  /**
   * Returns whether nothing would be lost, the parser would find the group's start, and no list of
   * regions would be empty.
   */
  boolean canPrint(Operation op) {
    if (!anchor.isPresent(op)) {
      return !isAnyPresent(then, op);
    }
    for (Step step : then) {
      if (step instanceof ListStep.OfRegions regions && regions.span.count(op) == 0) {
        return false;
      }
    }
    return (lead instanceof LiteralStep || lead.isPresent(op)) && !isAnyPresent(otherwise, op);
  }
}
