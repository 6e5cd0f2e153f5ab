package dev.irdl.tests.fuzz;

import dev.irdl.diagnostic.Source;
import java.util.List;

/** Any bytes in place of a dump of ODS give a located diagnostic, or Java. */
public final class DumpFuzzer implements Target {
  public static void fuzzerTestOneInput(byte[] input) {
    OdsFuzzing.translate(() -> OdsFuzzing.IMPORTER, Source.of("input", input));
  }

  @Override
  public List<byte[]> seeds() {
    return List.of(OdsFuzzing.dump().bytes());
  }
}
