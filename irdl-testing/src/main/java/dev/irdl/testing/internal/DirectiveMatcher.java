package dev.irdl.testing.internal;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.testing.internal.Directive.Kind;
import dev.irdl.testing.internal.PatternSearch.Match;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Matches a case's directives with its output, from the top down. */
final class DirectiveMatcher {
  private final CheckedOutput output;
  private final Map<String, String> variables = new HashMap<>();

  /** The NOTs since the last match, which are checked once the next match bounds them. */
  private final List<Directive> excluded = new ArrayList<>();

  /** The matches of the current run of DAGs. */
  private final NavigableSet<Match> group =
      new TreeSet<>(Comparator.comparingInt(Match::start).thenComparingInt(Match::end));

  private int at;
  private int limit;

  private DirectiveMatcher(CheckedOutput output) {
    this.output = output;
  }

  /**
   * Returns the first failure in each part of the output. Labels divide it, and are found before
   * anything else.
   *
   * @param scopesVariables whether a label ends the variables that do not start with {@code $}
   */
  static List<Diagnostic> failures(
      List<Directive> directives, CheckedOutput output, boolean scopesVariables) {
    DirectiveMatcher matcher = new DirectiveMatcher(output);
    List<Diagnostic> failures = new ArrayList<>();
    for (int first = 0, last = 0; last < directives.size(); last++) {
      Directive directive = directives.get(last);
      if (directive.kind() != Kind.LABEL && last < directives.size() - 1) {
        continue;
      }
      matcher.at = matcher.limit;
      matcher.limit = output.text.length();
      boolean bounded = false;
      try {
        if (directive.kind() == Kind.LABEL) {
          matcher.limit = matcher.require(directive, matcher.at, "").end();
        }
        bounded = true;
        matcher.matchPart(directives.subList(first, last + 1));
      } catch (DiagnosticException failure) {
        failures.addAll(failure.diagnostics());
      }
      if (!bounded) {
        break;
      }
      matcher.variables.keySet().removeIf(name -> scopesVariables && !name.startsWith("$"));
      first = last + 1;
    }
    return failures;
  }

  private void matchPart(List<Directive> directives) {
    excluded.clear();
    group.clear();
    for (Directive directive : directives) {
      if (directive.kind() == Kind.DAG) {
        matchInGroup(directive);
        continue;
      }
      endGroup();
      if (directive.kind() == Kind.NOT) {
        excluded.add(directive);
      } else {
        matchInOrder(directive);
      }
    }
    endGroup();
    advance(limit, limit);
  }

  private void matchInOrder(Directive directive) {
    Match first = require(directive, at, "");
    int end = first.end();
    for (int found = 1; found < directive.count(); found++) {
      end = require(directive, end, ": it has " + found + " of " + directive.count()).end();
    }
    // The pattern for an empty line starts with the break before it.
    int start = directive.kind() == Kind.EMPTY ? end : first.start();
    int lines = directive.kind() == Kind.SAME ? 0 : 1;
    if (directive.kind().isRelative() && output.lineBreaks(at, start) != lines) {
      throw failure(
          directive
              .error("is not on the line " + (lines == 0 ? "of" : "after") + " the previous match")
              .withNote(output.place(start), "it matches here")
              .withNote(output.place(at), "the previous match ended here"));
    }
    advance(start, end);
  }

  private void matchInGroup(Directive directive) {
    Match match = require(directive, at, "");
    for (Match taken : group) {
      if (taken.start() < match.end() && match.start() < taken.end()) {
        match = require(directive, taken.end(), " apart from what another 'CHECK-DAG' matched");
      }
    }
    group.add(match);
  }

  private void endGroup() {
    if (!group.isEmpty()) {
      advance(group.first().start(), group.last().end());
      group.clear();
    }
  }

  /** Moves past a match, and checks that nothing on the way to it is excluded. */
  private void advance(int start, int end) {
    for (Directive directive : excluded) {
      Match match = find(directive, at, start);
      if (match != null) {
        throw failure(
            withValues(directive, "matches the output")
                .withNote(output.place(match.start()), "it matches here")
                .withNote(output.place(at), "the output was scanned from here"));
      }
    }
    excluded.clear();
    at = end;
  }

  private Match require(Directive directive, int from, String detail) {
    Match match = find(directive, from, limit);
    if (match != null) {
      return match;
    }
    Diagnostic error =
        withValues(directive, "has no match in the output" + detail)
            .withNote(output.place(from), "the output was scanned from here");
    throw failure(
        limit == output.text.length()
            ? error
            : error.withNote(output.place(limit), "up to the end of the next label, here"));
  }

  private @Nullable Match find(Directive directive, int from, int to) {
    for (String name : directive.pattern().inputs()) {
      if (!variables.containsKey(name)) {
        throw failure(directive.error("uses '" + name + "', which is not defined here"));
      }
    }
    Match match = PatternSearch.find(directive.pattern(), variables, output.text, from, to);
    if (match != null) {
      variables.putAll(match.definitions());
    }
    return match;
  }

  private Diagnostic withValues(Directive directive, String message) {
    StringBuilder text = new StringBuilder(message);
    for (String name : directive.pattern().inputs()) {
      text.append(", with ").append(name).append(" = '").append(variables.get(name)).append("'");
    }
    return directive.error(text.toString());
  }

  private static DiagnosticException failure(Diagnostic diagnostic) {
    return new DiagnosticException(List.of(diagnostic));
  }
}
