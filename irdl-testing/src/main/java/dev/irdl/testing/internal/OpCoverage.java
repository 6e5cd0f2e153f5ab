package dev.irdl.testing.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the ops of a dialect that lack a valid or an invalid case. */
public final class OpCoverage {
  private OpCoverage() {}

  public static void check(Dialect dialect, List<CaseFile> files, IrParser parser) {
    Set<String> valid = new HashSet<>();
    List<String> faulty = new ArrayList<>();
    for (CaseFile file : files) {
      for (Source source : file.cases()) {
        try {
          parser.parse(source).walk(op -> valid.add(op.getName()));
        } catch (DiagnosticException e) {
          // An error counts for an op if it names the op or points at its line.
          e.diagnostics()
              .forEach(fault -> faulty.add(fault.message() + "\n" + lineOf(fault, source)));
        }
      }
    }
    List<String> missing = new ArrayList<>();
    for (OpDefinition op : dialect.ops()) {
      Pattern name = Pattern.compile("(?<![\\w.])" + Pattern.quote(op.name()) + "(?![\\w.])");
      if (!valid.contains(op.name())) {
        missing.add("a valid " + op);
      }
      if (faulty.stream().noneMatch(name.asPredicate())) {
        missing.add("an invalid " + op);
      }
    }
    assertThat(missing).as("the missing cases").isEmpty();
  }

  private static String lineOf(Diagnostic fault, Source source) {
    return fault
        .location()
        .filePosition()
        .flatMap(
            place ->
                source
                    .text()
                    .lines()
                    .skip(Math.max(place.line() - source.firstLine(), 0))
                    .findFirst())
        .orElse("");
  }
}
