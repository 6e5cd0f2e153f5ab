package dev.irdl.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.dialect.Dialect;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Lists dialects for {@code ServiceLoader}. */
final class ServiceFile {
  private static final String PATH = "META-INF/services/" + Dialect.class.getName();

  private ServiceFile() {}

  /** Writes the list, keeping the dialects of an earlier compilation that still exist. */
  static void write(ProcessingEnvironment processing, Set<String> providers) throws IOException {
    Set<String> all = new TreeSet<>(providers);
    earlier(processing.getFiler())
        .lines()
        .map(String::strip)
        .filter(
            name ->
                SourceVersion.isName(name)
                    && processing.getElementUtils().getTypeElement(name) != null)
        .forEach(all::add);
    FileObject file = processing.getFiler().createResource(StandardLocation.CLASS_OUTPUT, "", PATH);
    try (OutputStream out = file.openOutputStream()) {
      out.write((String.join("\n", all) + "\n").getBytes(UTF_8));
    }
  }

  private static String earlier(Filer filer) {
    try (InputStream in =
        filer.getResource(StandardLocation.CLASS_OUTPUT, "", PATH).openInputStream()) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException noSuchFile) {
      return "";
    }
  }
}
