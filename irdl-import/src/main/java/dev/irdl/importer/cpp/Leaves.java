package dev.irdl.importer.cpp;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What fragments of C++ mean. The manual's page on ODS gives the form of the table. */
public final class Leaves {
  private static final Pattern ENTRY = Pattern.compile("(?s)(.+?)\\s(=>|:=)\\s(.+)");
  private static final Pattern HOLE = Pattern.compile("\\$\\w+");
  private static final Pattern CLASS = Pattern.compile("[!#]\\w+\\.[\\w.]+(<>)?|\\w+(\\.\\w+)*");

  /** The entries by the name or operator at the top of their pattern, the latest first. */
  private final Map<String, List<Entry>> entries;

  private final Map<String, String> classes;

  private record Entry(Cpp pattern, @Nullable Cpp meaning, String java) {}

  /**
   * An entry that fits an expression.
   *
   * @param meaning other C++ that means the same, in terms of the holes; or null
   * @param java otherwise an annotation or an expression
   * @param holes what each {@code $name} stands for
   */
  public record Match(Cpp pattern, @Nullable Cpp meaning, String java, Map<Cpp, Cpp> holes) {
    public boolean isAnnotation() {
      return java.startsWith("@");
    }

    /** Returns whether the meaning calls the function that it defines. */
    public boolean isRecursive() {
      return meaning != null && meaning.all().anyMatch(each -> pattern.match(each).isPresent());
    }
  }

  private Leaves(Map<String, List<Entry>> entries, Map<String, String> classes) {
    this.entries = entries;
    this.classes = classes;
  }

  /** Returns the table for MLIR's own headers. */
  public static Leaves standard() {
    String name = "leaves.txt";
    try (InputStream in = Objects.requireNonNull(Leaves.class.getResourceAsStream(name))) {
      return new Leaves(Map.of(), Map.of()).with(Source.of(name, in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a table in which the entries of a file come first, in their order. */
  public Leaves with(Source table) {
    Leaves more = new Leaves(new HashMap<>(), new TreeMap<>(classes));
    List<String> lines = table.text().lines().toList();
    for (int next = 0; next < lines.size(); ) {
      Location location = FileLocation.of(table.name(), next + 1, 1);
      StringBuilder entry = new StringBuilder(lines.get(next++).strip());
      if (entry.isEmpty() || entry.charAt(0) == '#') {
        continue;
      }
      while (next < lines.size() && lines.get(next).matches("\\s+[^#\\s].*")) {
        entry.append(' ').append(lines.get(next++).strip());
      }
      try {
        more.add(entry.toString());
      } catch (IllegalArgumentException e) {
        throw new DiagnosticException(location, String.valueOf(e.getMessage())).quoting(table);
      }
    }
    entries.forEach((top, old) -> more.entriesFor(top).addAll(old));
    return more;
  }

  private void add(String line) {
    Matcher entry = ENTRY.matcher(line);
    if (!entry.matches()) {
      throw new IllegalArgumentException("expected 'C++ => Java' or 'C++ := other C++'");
    }
    String right = entry.group(3).strip();
    if (line.startsWith("class ")) {
      if (!CLASS.matcher(right).matches()) {
        throw new IllegalArgumentException(
            "expected a Java class, or a name such as '!my.token' or '#my.layout<>'");
      }
      if (Character.isLetter(right.charAt(0))) {
        Template.className(right);
      }
      classes.put(Cpp.shortName(entry.group(1).substring("class ".length())), right);
      return;
    }
    Cpp pattern = expression(entry.group(1));
    for (String hole : HOLE.matcher(right).results().map(found -> found.group()).toList()) {
      if (!hole.equals("$_dialect") && pattern.all().noneMatch(Cpp.name(hole)::equals)) {
        throw new IllegalArgumentException(hole + " does not occur on the left");
      }
    }
    boolean isCpp = entry.group(2).equals(":=");
    if (!isCpp) {
      Template.check(right);
    }
    entriesFor(pattern.text())
        .add(new Entry(pattern, isCpp ? expression(right) : null, isCpp ? "" : right));
  }

  private List<Entry> entriesFor(String top) {
    return entries.computeIfAbsent(top, unused -> new ArrayList<>());
  }

  private static Cpp expression(String text) {
    return CppParser.parse(text)
        .orElseThrow(
            () -> new IllegalArgumentException("cannot read '" + text + "' as a C++ expression"));
  }

  /** Returns the entries that fit an expression, in the order in which to try them. */
  public List<Match> matches(Cpp expression) {
    List<Match> matches = new ArrayList<>();
    for (Entry entry : entries.getOrDefault(expression.text(), List.of())) {
      entry
          .pattern()
          .match(expression)
          .ifPresent(
              holes ->
                  matches.add(new Match(entry.pattern(), entry.meaning(), entry.java(), holes)));
    }
    return matches;
  }

  /** Returns, for each C++ class that ODS does not define, its Java class or its name in IR. */
  public Map<String, String> classes() {
    return Collections.unmodifiableMap(classes);
  }
}
