package dev.irdl.tests.fuzz;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.irdl.export.IrdlExport;
import dev.irdl.irdl.internal.model.MlirNames;
import dev.irdl.irdl.javagen.JavaSources;
import dev.irdl.irdl.load.DialectLoader;
import dev.irdl.irdl.load.LoadedDialects;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Any bytes give a located diagnostic, or dialects that can be written as Java and whose export
 * loads again.
 */
public final class IrdlFuzzer implements Target {
  private static final DialectLoader LOADER =
      DialectLoader.of(Context.of().allowingUnregistered()).skippingUnboundPredicates();

  public static void fuzzerTestOneInput(byte[] input) {
    LoadedDialects loaded;
    try {
      loaded = LOADER.load(Source.of("input", input));
    } catch (DiagnosticException e) {
      if (!e.getMessage().startsWith("input:")) {
        throw new AssertionError("an error has no position", e);
      }
      return;
    }
    JavaSources.of(loaded, "");
    if (loaded.dialects().stream().allMatch(dialect -> MlirNames.isValid(dialect.name()))) {
      Operation exported = IrdlExport.of(loaded.dialects().toArray(new Dialect[0])).module();
      exported.verify();
      LOADER.load(Source.of("export", exported.toString()));
    }
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>(Seeds.casesEndingIn(".irdl"));
    Seeds.casesEndingIn(".mlir").stream()
        .filter(text -> Source.of("seed", text).text().contains("irdl.dialect"))
        .forEach(seeds::add);
    return seeds;
  }
}
