package dev.irdl.tests.api;

import static dev.irdl.tests.api.PublishedModule.ROOT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.tests.CheckedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Makes every change to the API show in review, and keeps core's small and explained. */
class ApiTest {
  private static final int MOST_CORE_TYPES = 135;
  private static final Pattern CODE = Pattern.compile("(?s)```.*?```|`[^`\n]+`");
  private static final Pattern EXAMPLE_IN_TYPE_COMMENT = Pattern.compile("(?m)^ \\* <pre>\\{@code");

  @Test
  void theSignaturesAreThoseOnRecord(@TempDir Path written) throws Exception {
    for (PublishedModule module : PublishedModule.all()) {
      if (!module.apiPackages().isEmpty()) {
        Files.writeString(written.resolve(module.name() + ".txt"), signaturesOf(module), UTF_8);
      }
    }
    CheckedFiles.assertCurrent(ROOT.resolve("checks/api"), written, "docs/architecture.md");
  }

  @ParameterizedTest
  @MethodSource("dev.irdl.tests.api.PublishedModule#all")
  void noSignatureMentionsAnInternalType(PublishedModule module) throws Exception {
    assertThat(signaturesOf(module).lines().filter(line -> line.matches(".*\\.internal\\..*")))
        .isEmpty();
  }

  @Test
  void coreHasFewTypes() throws Exception {
    assertThat(topLevelTypes(core())).isNotEmpty().hasSizeLessThanOrEqualTo(MOST_CORE_TYPES);
  }

  @Test
  void eachOfCoresTypesIsShownInUse() throws Exception {
    PublishedModule core = core();
    String manual = codeInTheManual();
    List<String> unexplained = new ArrayList<>();
    for (Class<?> type : topLevelTypes(core)) {
      Path source = core.sources().resolve(type.getName().replace('.', '/') + ".java");
      if (!Pattern.compile("\\b" + type.getSimpleName() + "\\b").matcher(manual).find()
          && !EXAMPLE_IN_TYPE_COMMENT.matcher(Files.readString(source)).find()) {
        unexplained.add(type.getName());
      }
    }
    assertThat(unexplained).as("types with no example in the manual or their Javadoc").isEmpty();
  }

  private static String signaturesOf(PublishedModule module) throws Exception {
    return module.apiTypes().stream().map(Signatures::of).collect(joining("\n"));
  }

  private static PublishedModule core() throws IOException {
    return PublishedModule.all().stream()
        .filter(module -> module.name().equals("dev.irdl.core"))
        .findFirst()
        .orElseThrow();
  }

  private static List<Class<?>> topLevelTypes(PublishedModule module) throws Exception {
    return module.apiTypes().stream().filter(type -> type.getEnclosingClass() == null).toList();
  }

  /** Leaves out the pages that only list names: the map of the source, and the glossary. */
  private static String codeInTheManual() throws IOException {
    StringBuilder code = new StringBuilder();
    try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
      for (Path page : files.filter(file -> file.toString().endsWith(".md")).toList()) {
        if (!page.endsWith("architecture.md") && !page.endsWith("terms.md")) {
          CODE.matcher(Files.readString(page))
              .results()
              .map(MatchResult::group)
              .forEach(code::append);
        }
      }
    }
    return code.toString();
  }
}
