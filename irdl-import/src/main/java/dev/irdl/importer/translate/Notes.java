package dev.irdl.importer.translate;

import dev.irdl.importer.Gap;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Doc;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What one definition lacks. Each gap goes into the report, and into its Javadoc. */
final class Notes {
  private static final int LONGEST_QUOTE = 300;

  private final String subject;
  private final List<Gap> report;
  private final Set<Gap> own = new LinkedHashSet<>();

  Notes(String subject, List<Gap> report) {
    this.subject = subject;
    this.report = report;
  }

  void add(Gap.Kind kind, String detail) {
    Gap gap = new Gap(subject, kind, detail.replaceAll("[\\s\\p{Cc}]+", " "));
    if (own.add(gap)) {
      report.add(gap);
    }
  }

  /** Notes each piece of C++ that something goes without. */
  void unchecked(String what, Collection<Cpp> leaves) {
    leaves.forEach(leaf -> add(Gap.Kind.CONSTRAINT, what + " is not checked for " + quoted(leaf)));
  }

  /** Returns why a format was refused, without the advice that is meant for its author. */
  static String reason(IllegalArgumentException refusal) {
    return String.valueOf(refusal.getMessage())
        .replaceFirst("; (add|put|move|use|start|remove) .*", "");
  }

  static String quoted(Object cpp) {
    String text = cpp.toString();
    return "`"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "`";
  }

  /** Returns the Javadoc of a record, with the gaps so far. */
  Doc doc(Def def, String otherwise) {
    return doc(
        def.text("summary").isEmpty() ? otherwise : def.text("summary"), def.block("description"));
  }

  Doc doc(String summary, String description) {
    return new Doc(
        sentence(summary),
        description,
        own.stream().map(gap -> sentence(gap.toString().substring(subject.length() + 2))).toList());
  }

  static String sentence(String text) {
    return text.isEmpty()
        ? text
        : Character.toUpperCase(text.charAt(0))
            + text.substring(1)
            + (text.endsWith(".") ? "" : ".");
  }
}
