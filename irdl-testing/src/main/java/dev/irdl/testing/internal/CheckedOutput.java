package dev.irdl.testing.internal;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.Source;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a case printed, as directives see it: each run of spaces and tabs is one space. */
final class CheckedOutput {
  static final Pattern BLANKS = Pattern.compile("[ \t]+");

  private final String printed;
  final Source source;
  final String text;

  CheckedOutput(String printed) {
    this.printed = printed;
    this.source = Source.of("<output>", printed);
    this.text = BLANKS.matcher(printed).replaceAll(" ");
  }

  int lineBreaks(int from, int to) {
    return (int) text.substring(from, to).chars().filter(c -> c == '\n').count();
  }

  /** Returns the place in the printed text of an offset. */
  Location place(int offset) {
    int original = offset;
    for (Matcher run = BLANKS.matcher(printed); run.find() && run.start() < original; ) {
      original += run.end() - run.start() - 1;
    }
    return FileLocation.of(
        source.name(),
        lineBreaks(0, offset) + 1,
        original - printed.lastIndexOf('\n', original - 1));
  }
}
