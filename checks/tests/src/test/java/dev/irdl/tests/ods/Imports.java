package dev.irdl.tests.ods;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.importer.Gap;
import dev.irdl.importer.OdsImport;
import dev.irdl.importer.OdsImporter;
import dev.irdl.tests.irdl.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Imports the dialects in {@code odd.td} into one folder. */
record Imports(Path root) {
  static final Path FILES = Path.of("src/test/resources/ods");
  static final OdsImporter IMPORTER = OdsImporter.of(Context.of()).inPackage("com.acme");

  static String dump() throws IOException {
    return Files.readString(FILES.resolve("dump.json"));
  }

  Path file(String path) {
    return root.resolve("in/com/acme").resolve(path);
  }

  List<String> run(OdsImporter importer, String dialect, String dump) throws IOException {
    OdsImport result = importer.read(dialect, Source.of("dump.json", dump), root.resolve("in"));
    result.write();
    return result.gaps().stream().map(Gap::toString).toList();
  }

  List<String> run(String dialect) throws IOException {
    return run(IMPORTER, dialect, dump());
  }

  /** Returns the text of each file in the folder by its path. */
  Map<String, String> sources() throws IOException {
    Map<String, String> sources = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root.resolve("in"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        sources.put(root.resolve("in").relativize(file).toString(), Files.readString(file));
      }
    }
    return sources;
  }

  Context compile() throws IOException {
    return Javac.compile(sources(), root.resolve("out"));
  }
}
