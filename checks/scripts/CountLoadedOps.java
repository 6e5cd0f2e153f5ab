import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.irdl.load.DialectLoader;
import dev.irdl.irdl.load.LoadedDialects;
import dev.irdl.irdl.load.SkippedPredicate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** For upstream-irdl: prints how many ops of some files load, and how many have no predicate left out. */
final class CountLoadedOps {
  public static void main(String[] files) throws IOException {
    DialectLoader loader = DialectLoader.of(Context.of().allowingUnregistered()).skippingUnboundPredicates();
    int loaded = 0;
    int inFull = 0;
    for (String file : files) {
      try {
        LoadedDialects result = loader.load(Source.read(Path.of(file)));
        List<String> partial = result.skipped().stream().map(SkippedPredicate::definition).toList();
        for (Dialect dialect : result.dialects()) {
          for (OpDefinition op : dialect.ops()) {
            loaded++;
            inFull += partial.contains(op.name()) ? 0 : 1;
          }
        }
      } catch (DiagnosticException e) {
        System.err.println(e.getMessage().lines().findFirst().orElseThrow());
      }
    }
    System.out.println(loaded + " " + inFull);
  }
}
