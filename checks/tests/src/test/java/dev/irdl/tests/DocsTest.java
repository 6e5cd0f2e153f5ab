package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Keeps the manual true: its Java is quoted from compiled sources, and its links and names lead
 * somewhere.
 */
class DocsTest {
  private static final Path ROOT = Path.of("../..");
  private static final Pattern JAVA_BLOCK =
      Pattern.compile(
          "(?:<!-- from: ([^#\\s]+)(?:#(\\S+))? -->\n+)?```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#\\s]*)(?:#([^)\\s]+))?\\)");
  private static final Pattern QUOTED = Pattern.compile("`([^`\n]+)`");
  private static final Pattern FILE_NAME =
      Pattern.compile("@?([\\w.-]*/[\\w./-]*|[A-Z]\\w+|(?:irdl|dialects)-\\w+)(?:\\.[\\w.()]+)?");

  static Stream<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(
          Stream.of(ROOT.resolve("README.md")),
          docs.filter(path -> path.toString().endsWith(".md")))
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void javaIsQuotedFromCompiledSources(Path page) throws IOException {
    for (Matcher block = JAVA_BLOCK.matcher(read(page)); block.find(); ) {
      assertThat(block.group(1))
          .as("the 'from' comment in %s before%n%s", page, block.group(3))
          .isNotNull();
      String source = read(ROOT.resolve(block.group(1)));
      if (block.group(2) != null) {
        Matcher snippet =
            Pattern.compile(
                    "// snippet: " + Pattern.quote(block.group(2)) + "\n(.*?) *// end snippet",
                    Pattern.DOTALL)
                .matcher(source);
        assertThat(snippet.find()).as("snippet %s in %s", block.group(2), block.group(1)).isTrue();
        source = snippet.group(1);
      }
      assertThat(essence(block.group(3)))
          .as("%s in %s", block.group(1), page)
          .isEqualTo(essence(source));
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFilesAndHeadings(Path page) throws IOException {
    Set<String> own = anchorsIn(page);
    for (Matcher link = LINK.matcher(read(page).replaceAll("(?s)```.*?```|`[^`\n]*`", ""));
        link.find(); ) {
      boolean isLocal = link.group(1).isEmpty();
      Path target = isLocal ? page : page.resolveSibling(link.group(1));
      assertThat(target).as("a link in %s", page).exists();
      if (link.group(2) != null) {
        assertThat(link.group(2))
            .as("a heading of %s, linked from %s", target, page)
            .isIn(isLocal ? own : anchorsIn(target));
      }
    }
  }

  /** Returns the headings' anchors as GitHub makes them, which numbers those that repeat. */
  private static Set<String> anchorsIn(Path page) throws IOException {
    Set<String> anchors = new HashSet<>();
    for (String heading : read(page).lines().filter(line -> line.startsWith("#")).toList()) {
      String name =
          heading.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT);
      String anchor = name;
      for (int repeat = 1; !anchors.add(anchor); repeat++) {
        anchor = name + "-" + repeat;
      }
    }
    return anchors;
  }

  /**
   * A name that starts with a capital is a class, and one with a slash a path or the end of one,
   * such as {@code ir/Block} or {@code checks/scripts/fuzz}.
   */
  @Test
  void theArchitecturePageNamesWhatExists() throws IOException {
    List<String> paths = pathsOfTheProject();
    List<String> names =
        QUOTED
            .matcher(read(ROOT.resolve("docs/architecture.md")))
            .results()
            .flatMap(quoted -> Stream.ofNullable(fileNamedBy(quoted.group(1))))
            .toList();
    assertThat(names).contains("ir/Operation", "irdl-core", "checks/scripts/fuzz", "DocsTest");
    assertThat(names)
        .filteredOn(name -> paths.stream().noneMatch(path -> path.endsWith("/" + name)))
        .as("what docs/architecture.md names, and the project lacks")
        .isEmpty();
  }

  private static String fileNamedBy(String quoted) {
    Matcher name = FILE_NAME.matcher(quoted);
    return name.matches() ? name.group(1).replaceFirst("/$", "") : null;
  }

  /** Returns all folders and files but for build output, and each class without its ".java". */
  private static List<String> pathsOfTheProject() throws IOException {
    List<String> paths = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(ROOT));
    while (!folders.isEmpty()) {
      Path folder = folders.pop();
      for (String name : CheckedFiles.namesIn(folder)) {
        Path path = folder.resolve(name);
        paths.add(path.toString().replace(File.separatorChar, '/').replaceFirst("\\.java$", ""));
        if (Files.isDirectory(path) && !name.equals("target") && !name.equals(".git")) {
          folders.push(path);
        }
      }
    }
    return paths;
  }

  private static String read(Path file) throws IOException {
    return Files.readString(file).replace("\r\n", "\n");
  }

  /** Returns the code without its layout, so that a page can be more compact than the formatter. */
  private static String essence(String code) {
    return code.lines()
        .filter(
            line ->
                !line.isBlank()
                    && !line.matches("(package|import) .*|\\s*// (snippet:.*|end snippet)"))
        .map(line -> line.replaceAll("\\s", ""))
        .collect(Collectors.joining());
  }
}
