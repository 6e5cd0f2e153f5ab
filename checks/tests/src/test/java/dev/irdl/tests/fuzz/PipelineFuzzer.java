package dev.irdl.tests.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Option;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.passes.pipeline.Pipeline;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Any text gives a pipeline or a located diagnostic. The pipeline reads back from its own text, and
 * no pass in it throws or leaves invalid IR.
 */
public final class PipelineFuzzer implements Target {
  private static final PassRegistry PASSES = PassRegistry.discover();
  private static final Operation PROGRAM =
      IrParser.of(Context.discover())
          .parse(
              """
          func.func private @step(%x: index, %m: memref<index>) -> index {
            %0 = memref.load %m[] : memref<index>
            %1 = arith.cmpi eq, %0, %x : index
            cf.cond_br %1, ^done(%0 : index), ^done(%x : index)
          ^done(%r: index):
            return %r : index
          }
          func.func @sum(%n: index, %m: memref<index>) -> index {
            %zero = arith.constant 0 : index
            %one = arith.constant 1 : index
            %0 = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> index {
              %two = arith.addi %one, %one : index
              %1 = func.call @step(%two, %m) : (index, memref<index>) -> index
              %2 = arith.addi %sum, %1 : index
              scf.yield %2 : index
            }
            return %0 : index
          }
          module { func.func private @unused() }
          """);

  /** Loads and instruments the classes before the time limit of an input starts to run. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput("canonicalize".getBytes(UTF_8));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    Pipeline pipeline;
    try {
      pipeline = PASSES.parse(new String(input, UTF_8));
    } catch (DiagnosticException e) {
      if (!e.getMessage().startsWith("<pipeline>:")) {
        throw new AssertionError("an error has no position", e);
      }
      return;
    }
    if (!PASSES.parse(pipeline.toString()).toString().equals(pipeline.toString())) {
      throw new AssertionError(pipeline + " does not read back");
    }
    Operation root = PROGRAM.clone();
    try {
      PassManager.of(pipeline).run(root);
    } catch (DiagnosticException e) {
      // A pipeline may not suit the program, but nothing else may go wrong.
      if (e.getMessage().contains("' made pass '")) {
        throw e;
      }
    }
    root.verify();
  }

  @Override
  public List<byte[]> seeds() {
    List<byte[]> seeds = new ArrayList<>();
    for (Pass pass : PASSES.passes()) {
      String step =
          pass.options().stream()
              .map(Option::toString)
              .collect(Collectors.joining(" ", pass.name() + "{", "}"));
      for (String around :
          List.of("%s,cse", "builtin.module(func.func(%s),inline)", "any(any(%s))")) {
        seeds.add(around.formatted(step).getBytes(UTF_8));
      }
    }
    return seeds;
  }
}
