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

  /** Whether the anchor is in the else part. */
  private final boolean isInverted;

  GroupStep(Step[] then, Step lead, Step anchor, Step[] otherwise, boolean isInverted) {
    this.then = then;
    this.lead = lead;
    this.anchor = anchor;
    this.otherwise = otherwise;
    this.isInverted = isInverted;
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    parseAll(lead.isNext(parser) ? then : otherwise, parser, frame);
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    // An attribute has no generic form to fall back on, so any of its parameters acts as anchor.
    boolean isAnchored =
        subject instanceof Attribute ? isPresent(subject) : anchor.isPresent(subject);
    printAll(isAnchored != isInverted ? then : otherwise, printer, subject);
  }

  @Override
  boolean isPresent(Object subject) {
    return isAnyPresent(then, subject) || isAnyPresent(otherwise, subject);
  }

  /**
   * Returns whether an op would read back: the part that is left out holds nothing, the parser
   * would choose the part that is printed, and no list of regions beside the anchor is empty.
   */
  boolean canPrint(Operation op) {
    boolean isAnchored = anchor.isPresent(op);
    boolean printsThen = isAnchored != isInverted;
    for (Step step : printsThen ? then : otherwise) {
      if (isAnchored && step instanceof ListStep.OfRegions regions && regions.span.count(op) == 0) {
        return false;
      }
    }
    return printsThen
        ? (lead instanceof LiteralStep || lead.isPresent(op)) && !isAnyPresent(otherwise, op)
        : !isAnyPresent(then, op);
  }
}
