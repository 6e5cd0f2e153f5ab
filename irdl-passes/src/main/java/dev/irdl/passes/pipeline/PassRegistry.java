package dev.irdl.passes.pipeline;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.internal.dialect.Providers;
import dev.irdl.pass.OptionValues;
import dev.irdl.pass.Pass;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.passes.ConstantPropagation;
import dev.irdl.passes.EliminateRedundantReads;
import dev.irdl.passes.Inliner;
import dev.irdl.passes.IntRangeOptimizations;
import dev.irdl.passes.LoopInvariantCodeMotion;
import dev.irdl.passes.Mem2Reg;
import dev.irdl.passes.RemoveDeadValues;
import dev.irdl.passes.StripDebugInfo;
import dev.irdl.passes.SymbolDce;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The passes that text may name. It is immutable. */
public final class PassRegistry {
  /** The stock passes that name a dialect's ops, and so are there only if that dialect is. */
  private static final List<String> IN_DIALECT_JARS =
      List.of(
          "dev.irdl.builtin.ReconcileCasts",
          "dev.irdl.scf.ConvertScfToCf",
          "dev.irdl.affine.LowerAffine",
          "dev.irdl.linalg.ConvertLinalgToLoops",
          "dev.irdl.linalg.GeneralizeNamedOps");

  private final SortedMap<String, Pass> passes;

  private PassRegistry(SortedMap<String, Pass> passes) {
    this.passes = passes;
  }

  /** Returns a registry of these passes. */
  public static PassRegistry of(Pass... passes) {
    return new PassRegistry(new TreeMap<>()).with(passes);
  }

  /** Does as {@link #discover(ClassLoader)} does, with the thread's context class loader. */
  public static PassRegistry discover() {
    return discover(Thread.currentThread().getContextClassLoader());
  }

  /**
   * Returns a registry of the stock passes, and of all that a class loader, or the one that loaded
   * the library, lists as services.
   */
  public static PassRegistry discover(@Nullable ClassLoader loader) {
    List<Pass> listed =
        Providers.find(Pass.class, loader, each -> ServiceLoader.load(Pass.class, each));
    return stock(loader).with(listed.toArray(new Pass[0]));
  }

  /**
   * Returns a registry of the stock passes, with those of each shipped dialect that is on the class
   * path. It reads no service file.
   */
  public static PassRegistry stock() {
    return stock(Thread.currentThread().getContextClassLoader());
  }

  private static PassRegistry stock(@Nullable ClassLoader loader) {
    List<Pass> found =
        new ArrayList<>(
            List.of(
                new Canonicalizer(),
                new CommonSubexpressions(),
                new ConstantPropagation(),
                new EliminateRedundantReads(),
                new Inliner(),
                new IntRangeOptimizations(),
                new LoopInvariantCodeMotion(),
                new Mem2Reg(),
                new RemoveDeadValues(),
                new StripDebugInfo(),
                new SymbolDce()));
    for (String className : IN_DIALECT_JARS) {
      Providers.shipped(Pass.class, className, loader).ifPresent(found::add);
    }
    return of(found.toArray(new Pass[0]));
  }

  /**
   * Returns this registry with more passes. One of the same class and name as a known one takes its
   * place.
   *
   * @throws IllegalArgumentException if passes of different classes have one name
   */
  public PassRegistry with(Pass... more) {
    SortedMap<String, Pass> all = new TreeMap<>(passes);
    for (Pass pass : more) {
      Pass known = all.put(pass.name(), pass);
      if (known != null && known.getClass() != pass.getClass()) {
        throw new IllegalArgumentException("two different passes are named '" + pass.name() + "'");
      }
    }
    return new PassRegistry(all);
  }

  /** Returns the passes in the order of their names. */
  public List<Pass> passes() {
    return List.copyOf(passes.values());
  }

  /** Returns the pass of a name. */
  public Optional<Pass> find(String name) {
    return Optional.ofNullable(passes.get(name));
  }

  Set<String> names() {
    return passes.keySet();
  }

  /**
   * Reads a pipeline such as {@code
   * builtin.module(inline,func.func(canonicalize{max-iterations=2}))}. A list with no one op around
   * it, such as {@code canonicalize,cse}, is for any op.
   *
   * @throws DiagnosticException with the line and column of the first fault
   */
  public Pipeline parse(String text) {
    return new PipelineParser(this, "<pipeline>", text).readPipeline();
  }

  /**
   * Returns a pass with the options that text such as {@code a=1 b} gives it.
   *
   * @throws DiagnosticException with the line and column of the first fault
   */
  public Pass configure(Pass pass, String options) {
    return Pipeline.Run.configuring(pass, parseOptions(pass, options)).pass();
  }

  /**
   * Reads values for the options of a pass from text such as {@code a=1 b}.
   *
   * @throws DiagnosticException with the line and column of the first fault
   */
  public OptionValues parseOptions(Pass pass, String options) {
    return new PipelineParser(this, "<options>", options).readOptions(pass);
  }
}
