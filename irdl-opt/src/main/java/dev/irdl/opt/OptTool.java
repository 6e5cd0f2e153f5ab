package dev.irdl.opt;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.opt.internal.Flags;
import dev.irdl.opt.internal.Invocation;
import dev.irdl.opt.internal.OpGraphPass;
import dev.irdl.opt.internal.Terminal;
import dev.irdl.opt.internal.UsageException;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassRegistry;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A command-line tool like {@code mlir-opt}. It has the dialects and passes on the class path, and
 * any that are added.
 *
 * <pre>{@code
 * public static void main(String[] arguments) {
 *   System.exit(OptTool.named("my-opt").withDialects(Cmath.dialect()).run(arguments));
 * }
 * }</pre>
 */
public final class OptTool {
  private final String name;
  private final List<Dialect> dialects;

  private final List<Pass> passes;

  private OptTool(String name, List<Dialect> dialects, List<Pass> passes) {
    this.name = name;
    this.passes = passes;
    this.dialects = dialects;
  }

  /** Returns a tool that calls itself by a name in its help and its messages. */
  public static OptTool named(String name) {
    return new OptTool(name, List.of(), List.of());
  }

  /** Returns this tool with more dialects. */
  public OptTool withDialects(Dialect... more) {
    return new OptTool(name, joined(dialects, more), passes);
  }

  /** Returns this tool with more passes, each of which becomes a flag. */
  public OptTool withPasses(Pass... more) {
    return new OptTool(name, dialects, joined(passes, more));
  }

  private static <T> List<T> joined(List<T> first, T[] second) {
    List<T> all = new ArrayList<>(first);
    all.addAll(List.of(second));
    return all;
  }

  /** Runs on the process's standard streams, and returns 0 on success and 1 on failure. */
  public int run(String... arguments) {
    // System.out would hide a full disk or a closed pipe.
    return run(
        new Terminal(name, System.in, new FileOutputStream(FileDescriptor.out), System.err, true),
        arguments);
  }

  /** Runs on other streams, which it leaves open, and returns 0 on success and 1 on failure. */
  public int run(InputStream in, OutputStream out, OutputStream err, String... arguments) {
    return run(new Terminal(name, in, out, err, false), arguments);
  }

  private int run(Terminal terminal, String[] arguments) {
    try {
      PassRegistry registry =
          PassRegistry.discover()
              .with(new OpGraphPass(terminal.err()))
              .with(passes.toArray(new Pass[0]));
      Flags flags = Flags.parse(registry, arguments);
      Context context = Context.discover().with(dialects.toArray(new Dialect[0]));
      return new Invocation(flags, context, registry, terminal).run() ? 0 : 1;
    } catch (UsageException e) {
      terminal.error(String.valueOf(e.getMessage()));
    } catch (DiagnosticException e) {
      terminal.report(e);
    } catch (IOException e) {
      terminal.error("cannot write the output: " + UsageException.reasonOf(e));
    } catch (OutOfMemoryError e) {
      terminal.error("out of memory; give Java more with -Xmx");
    }
    return 1;
  }
}
