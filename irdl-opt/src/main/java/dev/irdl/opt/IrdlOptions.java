package dev.irdl.opt;


import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.irdl.load.DialectLoader;
import dev.irdl.irdl.load.LoadedDialects;
import java.util.List;

/** Carries out the flags that treat dialects as data. A run without them never loads this class. */
final class IrdlOptions {
  private IrdlOptions() {}

  /** Returns a context with the dialects of each {@code --irdl-file}. */
  static Context load(Flags flags, Context context, Terminal terminal) {
    DialectLoader loader = loader(flags, context);
    boolean skips = flags.has(Flag.IRDL_SKIP_PREDICATES);
    LoadedDialects loaded =
        (skips ? loader.skippingUnboundPredicates() : loader).load(files(flags, terminal));
    if (skips) {
      loaded.skipped().forEach(skipped -> terminal.err().print(skipped + "\n"));
    }
    return loaded.context();
  }

  private static DialectLoader loader(Flags flags, Context context) {
    return DialectLoader.of(
        flags.has(Flag.ALLOW_UNREGISTERED_DIALECT) ? context.allowingUnregistered() : context);
  }

  private static List<Source> files(Flags flags, Terminal terminal) {
    return flags.values(Flag.IRDL_FILE).stream()
        .map(name -> terminal.read(Flags.fileOf(name)))
        .toList();
  }
}
