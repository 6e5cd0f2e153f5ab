package dev.irdl.testing.internal;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import java.util.ArrayList;
import java.util.List;

/** The {@code CHECK} directives of one file. Those of a case see only what that case prints. */
final class FileChecks {
  private record Case(Source source, List<Directive> directives, List<Diagnostic> mistakes) {}

  private final List<Case> cases = new ArrayList<>();
  private final RunLines runLines = new RunLines();

  FileChecks(List<Source> sources) {
    for (Source source : sources) {
      try {
        cases.add(new Case(source, DirectiveReader.read(source, runLines), List.of()));
      } catch (DiagnosticException e) {
        cases.add(new Case(source, List.of(), e.diagnostics()));
      }
    }
  }

  /** Returns whether the file has no directive, not even a malformed one. */
  boolean isEmpty() {
    return cases.stream()
        .allMatch(each -> each.directives().isEmpty() && each.mistakes().isEmpty());
  }

  /** Fails unless a case's directives are well formed and hold for its output. */
  void verify(int index, String printed) {
    Case checked = cases.get(index);
    List<Diagnostic> mistakes = new ArrayList<>(checked.mistakes());
    if (index == 0) {
      mistakes.addAll(0, runLines.errors(!isEmpty()));
    }
    if (printed.isEmpty() && !checked.directives().isEmpty()) {
      mistakes.add(
          checked
              .directives()
              .get(0)
              .error("cannot be checked: a case with errors prints nothing"));
    }
    if (!mistakes.isEmpty()) {
      throw new AssertionError(new DiagnosticException(mistakes, checked.source()).getMessage());
    }
    CheckedOutput output = new CheckedOutput(printed);
    List<Diagnostic> failures =
        DirectiveMatcher.failures(checked.directives(), output, runLines.scopesVariables());
    if (!failures.isEmpty()) {
      throw new AssertionError(
          new DiagnosticException(failures, checked.source(), output.source).getMessage()
              + "\nthe output is:\n"
              + printed);
    }
  }
}
