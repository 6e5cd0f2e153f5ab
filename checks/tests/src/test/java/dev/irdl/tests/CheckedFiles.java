package dev.irdl.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Compares generated files that are kept in the repository with fresh ones. The system property or
 * environment variable {@code IRDL_UPDATE=true} rewrites them instead.
 */
public final class CheckedFiles {
  private CheckedFiles() {}

  /** Fails with the lines that differ, and names the page that says how to rewrite the files. */
  public static void assertCurrent(Path kept, Path fresh, String page) throws IOException {
    List<String> names = namesIn(fresh);
    if (Boolean.getBoolean("IRDL_UPDATE") || Boolean.parseBoolean(System.getenv("IRDL_UPDATE"))) {
      Files.createDirectories(kept);
      for (String name : namesIn(kept)) {
        Files.delete(kept.resolve(name));
      }
      for (String name : names) {
        Files.copy(fresh.resolve(name), kept.resolve(name));
      }
    }
    String advice = "%s is stale; %s has the command that rewrites it";
    assertThat(namesIn(kept)).as(advice, kept, page).isNotEmpty().isEqualTo(names);
    assertSoftly(
        softly -> {
          for (String name : names) {
            softly
                .assertThat(fresh.resolve(name))
                .as(advice, name, page)
                .usingCharset(UTF_8)
                .hasSameTextualContentAs(kept.resolve(name), UTF_8);
          }
        });
  }

  static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
