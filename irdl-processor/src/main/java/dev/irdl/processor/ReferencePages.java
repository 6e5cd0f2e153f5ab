package dev.irdl.processor;

import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.read.OutputFolder;
import dev.irdl.processor.write.ReferenceWriter;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic.Kind;
import javax.tools.StandardLocation;

/** Puts each dialect's reference into the folder that the compiler's option names. */
final class ReferencePages {
  static final String OPTION = "irdl.reference";

  /** The package that has each prefix. Some file systems ignore case. */
  private final Map<String, String> owners = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  void write(ProcessingEnvironment processing, DialectModel dialect, boolean hasAllJavadoc)
      throws IOException {
    String folder = processing.getOptions().get(OPTION);
    if (folder == null || folder.isEmpty()) {
      return;
    }
    Path page = Path.of(folder, dialect.name().prefix() + ".md");
    Messager messager = processing.getMessager();
    String owner = owners.putIfAbsent(dialect.name().prefix(), dialect.element().toString());
    if (owner != null) {
      messager.printMessage(
          Kind.ERROR,
          page + " would replace the reference of " + owner + "; rename one of the dialects",
          dialect.element());
    } else if (hasAllJavadoc) {
      Path file = page.isAbsolute() ? page : base(processing, dialect).resolve(page);
      Files.createDirectories(file.getParent());
      Files.writeString(file, ReferenceWriter.write(dialect));
    } else {
      messager.printMessage(
          Kind.NOTE, page + " is left as it is, since only a full compilation sees all Javadoc");
    }
  }

  /**
   * Returns where a relative folder starts. That is the working directory, except in a Gradle
   * project, since Gradle compiles in a process that serves many projects.
   */
  private static Path base(ProcessingEnvironment processing, DialectModel dialect)
      throws IOException {
    String module = OutputFolder.moduleOf(processing.getElementUtils(), dialect.element());
    URI classes =
        new OutputFolder(processing.getFiler(), module, StandardLocation.CLASS_OUTPUT).uri();
    Path start = "file".equals(classes.getScheme()) ? Path.of(classes) : null;
    return Stream.iterate(start, Objects::nonNull, Path::getParent)
        .filter(ReferencePages::isGradleProject)
        .findFirst()
        .orElse(Path.of("").toAbsolutePath());
  }

  private static boolean isGradleProject(Path folder) {
    return Stream.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")
        .anyMatch(script -> Files.exists(folder.resolve(script)));
  }
}
