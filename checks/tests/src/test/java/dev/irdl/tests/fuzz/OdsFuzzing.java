package dev.irdl.tests.fuzz;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.importer.OdsImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** What the fuzzers of the importer's two inputs share. */
final class OdsFuzzing {
  static final OdsImporter IMPORTER = OdsImporter.of(Context.of());
  private static final Path DUMP = Path.of("src/test/resources/ods/dump.json");

  private OdsFuzzing() {}

  /** Fails on anything but a diagnostic in the file named "input". */
  static void run(Runnable reading) {
    try {
      reading.run();
    } catch (DiagnosticException e) {
      if (!e.getMessage().startsWith("input:")) {
        throw new AssertionError("an error has no position", e);
      }
    }
  }

  static void translate(OdsImporter importer, Source dump) {
    try {
      importer.read("odd", dump, Path.of("target/no-sources"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Source dump() {
    try {
      return Source.read(DUMP);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
