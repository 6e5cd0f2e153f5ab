package dev.irdl.tests;

import static dev.irdl.tests.CheckedFiles.namesIn;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.processor.IrdlProcessor;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Keeps docs/reference equal to what the processor writes for the shipped dialects. The system
 * property or environment variable {@code IRDL_UPDATE=true} rewrites it instead.
 */
class ReferenceTest {
  private static final Path ROOT = Path.of("../..");
  private static final Path PUBLISHED = ROOT.resolve("docs/reference");

  @Test
  void thePagesAreCurrent(@TempDir Path pages, @TempDir Path scratch) throws IOException {
    writePages(pages, scratch);
    CheckedFiles.assertCurrent(PUBLISHED, pages, "docs/annotations.md");
  }

  private static void writePages(Path pages, Path scratch) throws IOException {
    List<Path> sources = new ArrayList<>();
    List<String> modules = new ArrayList<>(namesIn(ROOT));
    modules.removeIf(name -> !name.startsWith("dialects-"));
    namesIn(ROOT.resolve("more-dialects")).forEach(name -> modules.add("more-dialects/" + name));
    for (String module : modules) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(module).resolve("src/main/java/dev"))) {
        files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
      }
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      StringWriter log = new StringWriter();
      List<String> options =
          List.of("-proc:only", "-d", scratch.toString(), "-Airdl.reference=" + pages);
      JavaCompiler.CompilationTask task =
          javac.getTask(
              log, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(new IrdlProcessor()));
      assertThat(task.call()).as("javac said:%n%s", log).isTrue();
    }
  }
}
