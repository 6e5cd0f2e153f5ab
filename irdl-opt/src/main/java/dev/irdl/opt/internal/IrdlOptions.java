package dev.irdl.opt.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.irdl.diagnostic.Source;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.irdl.export.IrdlExport;
import dev.irdl.irdl.javagen.JavaSources;
import dev.irdl.irdl.load.DialectLoader;
import dev.irdl.irdl.load.LoadedDialects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Carries out the flags that treat dialects as data. A run without them never loads this class. */
final class IrdlOptions {
  private IrdlOptions() {}

  /** Returns a context with the dialects of each {@code --irdl-file}. */
  static Context load(Flags flags, Context context, Terminal terminal) {
    DialectLoader loader = loader(flags, context);
    // An export reports each predicate anyway.
    boolean skips = flags.has(Flag.IRDL_SKIP_PREDICATES);
    LoadedDialects loaded =
        (skips || flags.has(Flag.EXPORT_IRDL) ? loader.skippingUnboundPredicates() : loader)
            .load(files(flags, terminal));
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

  /** Prints the dialects that {@code --export-irdl} names, and warns of what is lost. */
  static void export(Flags flags, Context context, Terminal terminal, Destination out)
      throws IOException {
    if (flags.input().isPresent()) {
      throw new UsageException(
          Flag.EXPORT_IRDL.spelling()
              + " reads no input; load a dialect with "
              + Flag.IRDL_FILE.spelling());
    }
    List<String> known = context.dialects().stream().map(Dialect::name).toList();
    Dialect[] dialects =
        flags.values(Flag.EXPORT_IRDL).stream()
            .distinct()
            .map(
                name ->
                    context
                        .findDialect(name)
                        .orElseThrow(
                            () ->
                                new UsageException(
                                    "there is no dialect '"
                                        + name
                                        + "'"
                                        + Spelling.suggestion(name, known))))
            .toArray(Dialect[]::new);
    IrdlExport export;
    try {
      export = IrdlExport.of(dialects);
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
    export.losses().forEach(loss -> terminal.err().print("warning: " + loss + "\n"));
    TextOptions.printer(flags).print(export.module(), out.stream());
    out.write("\n");
    out.commit();
  }

  /** Writes the dialects of the input and of each {@code --irdl-file} as Java. */
  static void writeJava(Flags flags, Context context, Terminal terminal) throws IOException {
    List<Source> sources = new ArrayList<>(files(flags, terminal));
    if (sources.isEmpty() || flags.input().isPresent()) {
      sources.add(terminal.read(flags.input()));
    }
    LoadedDialects loaded = loader(flags, context).skippingUnboundPredicates().load(sources);
    Map<String, String> files;
    try {
      files = JavaSources.of(loaded, flags.value(Flag.JAVA_PACKAGE));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
    if (flags.output().isPresent()) {
      writeAll(files, flags.output().get());
      return;
    }
    try (Destination out = Destination.of(terminal.out())) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        out.write("// " + file.getKey() + "\n" + file.getValue() + "\n");
      }
    }
  }

  /** The sources are meant to be edited, so nothing is written if one would replace other text. */
  private static void writeAll(Map<String, String> files, Path folder) {
    Path path = folder;
    try {
      for (Map.Entry<String, String> file : files.entrySet()) {
        path = folder.resolve(file.getKey());
        if (Files.exists(path)
            && !Arrays.equals(Files.readAllBytes(path), file.getValue().getBytes(UTF_8))) {
          throw new UsageException(
              "'" + path + "' exists and holds other text; remove it, or name another folder");
        }
      }
      for (Map.Entry<String, String> file : files.entrySet()) {
        path = folder.resolve(file.getKey());
        Files.createDirectories(requireNonNull(path.getParent()));
        Files.writeString(path, file.getValue());
      }
    } catch (IOException e) {
      throw new UsageException("write", path, e);
    }
  }
}
