package dev.irdl.testing.internal;

import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code RUN:} lines of a file. They are not run, but what they ask of FileCheck is either
 * honoured or refused, since it changes which comments are directives and what those mean.
 */
final class RunLines {
  private static final Pattern CALL =
      Pattern.compile("(?<![\\w-])(not\\s+)?\\S*?FileCheck[\\w.-]*([^|;&]*)");
  private static final Pattern HONOURED =
      Pattern.compile(
          "(?<!\\S)(?:%s|--?(?:check-prefix(?:es)?[= ]\\s*([\"']?)CHECK\\1|dump-input\\S*(?: \\w+)?"
              + "|allow-unused-prefixes\\S*|allow-empty|color|vv?|enable-var-scope))(?!\\S)");

  private final List<Diagnostic> errors = new ArrayList<>();
  private String continued = "";
  private @Nullable Location call;
  private boolean scopesVariables;

  void add(String line, Location place) {
    String command = continued + line.stripTrailing();
    continued = command.endsWith("\\") ? command.substring(0, command.length() - 1) : "";
    Matcher found = CALL.matcher(command);
    while (continued.isEmpty() && found.find()) {
      call = place;
      scopesVariables |= found.group(2).contains("-enable-var-scope");
      String rest =
          found.group(1) != null ? "not" : HONOURED.matcher(found.group(2)).replaceAll("").strip();
      if (!rest.isEmpty()) {
        errors.add(
            new Diagnostic(
                place,
                "FileCheck with '"
                    + rest
                    + "' is not supported: only this file's 'CHECK' directives are checked,"
                    + " with the default options"));
      }
    }
  }

  /** Returns whether a label ends the variables whose names do not start with {@code $}. */
  boolean scopesVariables() {
    return scopesVariables;
  }

  List<Diagnostic> errors(boolean fileHasDirectives) {
    return errors.isEmpty() && call != null && !fileHasDirectives
        ? List.of(
            new Diagnostic(call, "this calls FileCheck, but the file has no 'CHECK' directive"))
        : errors;
  }
}
