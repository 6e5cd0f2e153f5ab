package dev.irdl.spi.format;

import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.BitSet;
import java.util.List;

/** An {@code oilist}: clauses that each start with a literal, in any order and at most once. */
final class ClausesStep extends Step {
  private final List<Step[]> clauses;

  ClausesStep(List<Step[]> clauses) {
    this.clauses = clauses;
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    BitSet seen = new BitSet();
    for (int i = next(parser); i >= 0; i = next(parser)) {
      if (seen.get(i)) {
        throw parser.error("this clause has been given already");
      }
      seen.set(i);
      parseAll(clauses.get(i), parser, frame);
    }
  }

  private int next(AttrParser parser) {
    int index = clauses.size() - 1;
    while (index >= 0 && !clauses.get(index)[0].isNext(parser)) {
      index--;
    }
    return index;
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    for (Step[] clause : clauses) {
      if (isAnyPresent(clause, subject)) {
        printAll(clause, printer, subject);
      }
    }
  }

  @Override
  boolean isPresent(Object subject) {
    for (Step[] clause : clauses) {
      if (isAnyPresent(clause, subject)) {
        return true;
      }
    }
    return false;
  }
}
