package dev.irdl.opt;

import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.opt.internal.Invocation;
import dev.irdl.opt.internal.Terminal;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassRegistry;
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
    return run(Terminal.ofProcess(name), arguments);
  }

  /** Runs on other streams, which it leaves open, and returns 0 on success and 1 on failure. */
  public int run(InputStream in, OutputStream out, OutputStream err, String... arguments) {
    return run(Terminal.of(name, in, out, err), arguments);
  }

  private int run(Terminal terminal, String[] arguments) {
    return Invocation.execute(
        arguments,
        Context.discover().with(dialects.toArray(new Dialect[0])),
        PassRegistry.discover().with(passes.toArray(new Pass[0])),
        terminal);
  }
}
