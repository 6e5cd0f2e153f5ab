package dev.irdl.tests;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.Arith;
import dev.irdl.arith.MulIOp;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.func.CallOp;
import dev.irdl.func.FuncOp;
import dev.irdl.func.ReturnOp;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.pass.Option;
import dev.irdl.pass.OptionValues;
import dev.irdl.pass.Pass;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.passes.CommonSubexpressions;
import dev.irdl.passes.Inliner;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.passes.conversion.TypeConverter;
import dev.irdl.passes.greedy.GreedyDriver;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.passes.pipeline.Pipeline;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Pattern;
import dev.irdl.text.IrParser;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;

/** The code of docs/passes.md. */
class PassesGuideTest {
  private final Operation module =
      IrParser.of(Context.discover().allowingUnregistered())
          .parse(
              """
          func.func private @scale(%x: i32) -> i32 {
            %eight = arith.constant 8 : i32
            %0 = arith.muli %x, %eight : i32
            return %0 : i32
          }
          func.func @f(%x: i32) -> i32 {
            %0 = call @scale(%x) : (i32) -> i32
            return %0 : i32
          }
          """);

  // snippet: pattern
  static final Pattern MUL_TO_SHIFT =
      Pattern.on(
              MulIOp.class,
              (op, rewriter) -> {
                long factor = Match.integer(op.rhs()).orElse(0);
                if (factor <= 0 || Long.bitCount(factor) != 1) {
                  return false;
                }
                Value bits =
                    Arith.constant(
                        rewriter, Long.numberOfTrailingZeros(factor), op.rhs().getType());
                rewriter.replace(op, Arith.shli(rewriter, op.lhs(), bits));
                return true;
              })
          .named("mul-to-shift");

  // end snippet

  // snippet: pass
  public record ReduceStrength(int rounds) implements Pass {
    private static final Option<Integer> ROUNDS =
        Option.integer("rounds", 2, 1, "How often to visit each op");

    public ReduceStrength() {
      this(ROUNDS.defaultValue());
    }

    @Override
    public String name() {
      return "reduce-strength";
    }

    @Override
    public String description() {
      return "Shift instead of multiplying";
    }

    @Override
    public List<Option<?>> options() {
      return List.of(ROUNDS);
    }

    @Override
    public Pass configure(OptionValues values) {
      return new ReduceStrength(values.get(ROUNDS));
    }

    @Override
    public void run(Operation op) {
      GreedyDriver.of(MUL_TO_SHIFT).withMaxRounds(rounds).apply(op);
    }
  }

  // end snippet

  @Test
  void runsAPipelineFromText() {
    // snippet: text
    PassManager.parse("builtin.module(inline,func.func(canonicalize,cse))").run(module);
    // end snippet
    assertThatOp(module).hasOps(FuncOp.class, 1);
  }

  @Test
  void runsAPipelineFromJava() {
    // snippet: java
    Pipeline eachFunction =
        Pipeline.on("func.func", new Canonicalizer(), new CommonSubexpressions());
    Pipeline pipeline = Pipeline.on("builtin.module", new Inliner()).nest(eachFunction);
    PassManager.of(pipeline).withExecutor(ForkJoinPool.commonPool()).run(module);
    // end snippet
    assertThatOp(module).hasOps(FuncOp.class, 1);
  }

  @Test
  void runsAPassOfOnesOwn() {
    PassManager.of(PassRegistry.of(new ReduceStrength()).parse("reduce-strength{rounds=1}"))
        .run(module);
    assertThat(module.toString()).contains("arith.shli %arg0, %c3_i32");
  }

  @Test
  void aPartialConversionLeavesCastsThatCancelLater() {
    // snippet: conversion
    TypeConverter widen = TypeConverter.identity().mapping(IntegerType.class, type -> Types.I64);
    Conversion signatures =
        Conversion.to(ConversionTarget.empty(), widen)
            .retype(FuncOp.class, CallOp.class, ReturnOp.class)
            .build();
    signatures.applyPartial(module);
    // end snippet
    assertThatOp(module).isValid();
    assertThat(module.toString())
        .contains(
            "@scale(%arg0: i64) -> i64", "builtin.unrealized_conversion_cast %arg0 : i64 to i32");

    Conversion.to(ConversionTarget.empty(), widen)
        .retype(MulIOp.class)
        .build()
        .applyPartial(module);
    PassManager.parse("reconcile-unrealized-casts").run(module);
    assertThat(module.toString()).contains("arith.muli %arg0, %0 : i64").containsOnlyOnce("_cast");
  }
}
