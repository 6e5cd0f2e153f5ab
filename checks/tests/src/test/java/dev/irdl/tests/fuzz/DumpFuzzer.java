package dev.irdl.tests.fuzz;

import dev.irdl.diagnostic.Source;
import java.util.List;

/** Any bytes in place of a dump of ODS give a located diagnostic, or Java. */
public final class DumpFuzzer implements Target {
  /** Loads and instruments the classes before the time limit of an input starts to run. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput(OdsFuzzing.dump().bytes());
  }

  public static void fuzzerTestOneInput(byte[] input) {
    OdsFuzzing.run(() -> OdsFuzzing.translate(OdsFuzzing.IMPORTER, Source.of("input", input)));
  }

  @Override
  public List<byte[]> seeds() {
    return List.of(OdsFuzzing.dump().bytes());
  }
}
