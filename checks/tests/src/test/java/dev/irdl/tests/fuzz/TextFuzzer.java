package dev.irdl.tests.fuzz;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.internal.text.RoundTrip;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.util.List;

/** Any bytes give IR that round-trips, or a located diagnostic. */
public final class TextFuzzer implements Target {
  private static final IrParser PARSER = IrParser.of(Context.discover().allowingUnregistered());

  public static void fuzzerTestOneInput(byte[] input) {
    Operation root;
    try {
      root = PARSER.parse(Source.of("input", input));
    } catch (DiagnosticException e) {
      if (e.getCause() != null) {
        throw new AssertionError("the input met a bug", e);
      }
      if (!e.getMessage().startsWith("input:")) {
        throw new AssertionError("an error has no position", e);
      }
      return;
    }
    RoundTrip.verify(root, PARSER);
    PARSER.parse(IrPrinter.standard().withLocations().withValueNames().print(root));
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    return Seeds.casesEndingIn(".mlir");
  }
}
