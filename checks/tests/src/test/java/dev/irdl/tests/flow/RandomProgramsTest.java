package dev.irdl.tests.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.dataflow.IntegerRangeAnalysis;
import dev.irdl.passes.dataflow.ValueFacts;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Set the property {@code programs} to try more than the usual number. */
class RandomProgramsTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 20);
  private static final IrParser PARSER = IrParser.of(Context.discover());
  private static final long[][] INPUTS = {{0, 1}, {3, -7}, {Long.MIN_VALUE, 12345}, {6, 6}};
  private static final List<String> NEW_PASSES =
      List.of(
          "mem2reg",
          "sccp",
          "int-range-optimizations",
          "remove-dead-values",
          "eliminate-redundant-reads");
  private static final Map<String, PassManager> PASSES =
      Stream.concat(
              NEW_PASSES.stream(), Stream.of("canonicalize", "cse", "loop-invariant-code-motion"))
          .collect(Collectors.toMap(name -> name, PassManager::parse));

  private static Operation program(String dialect, int seed) {
    return PARSER.parse(
        (dialect.equals("imp") ? new ImpProgram(seed) : new StandardProgram(seed)).text());
  }

  private static List<List<String>> behaviour(Operation module) {
    return Stream.of(INPUTS)
        .map(in -> Interpreter.trace(module, in[0], in[1], (value, number) -> {}))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"standard", "imp"})
  void eachPassKeepsTheBehaviourInMemoryAndInSsa(String dialect) {
    Set<String> effective = new HashSet<>();
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Operation original = program(dialect, seed);
      List<List<String>> expected = behaviour(original);
      if (seed % 2 == 1) {
        PASSES.get("mem2reg").run(original);
      }
      for (String pass : NEW_PASSES) {
        Operation module = original.clone();
        PASSES.get(pass).run(module);
        assertThat(behaviour(module)).as("%s on seed %s", pass, seed).isEqualTo(expected);
        if (!module.isEquivalentTo(original)) {
          effective.add(pass);
        }
      }
    }
    assertThat(effective).containsExactlyInAnyOrderElementsOf(NEW_PASSES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"standard", "imp"})
  void allPassesInRandomOrderKeepTheBehaviour(String dialect) {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Operation module = program(dialect, -seed);
      List<List<String>> expected = behaviour(module);
      List<String> order = new ArrayList<>(new TreeSet<>(PASSES.keySet()));
      order.addAll(NEW_PASSES);
      Collections.shuffle(order, new Random(seed));
      for (String pass : order) {
        PASSES.get(pass).run(module);
        assertThat(behaviour(module))
            .as("%s of %s on seed %s", pass, order, -seed)
            .isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"standard", "imp"})
  void rangesHoldEveryValueThatOccurs(String dialect) {
    Set<IntegerRange> proper = new HashSet<>();
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Operation module = program(dialect, seed);
      PASSES.get("mem2reg").run(module);
      ValueFacts<IntegerRange> ranges = IntegerRangeAnalysis.standard().solve(module);
      String where = "seed " + seed;
      for (long[] in : INPUTS) {
        Interpreter.trace(
            module,
            in[0],
            in[1],
            (value, number) -> {
              IntegerRange range = ranges.of(value).orElseThrow();
              if (!range.contains(number)) {
                throw new AssertionError(
                    "%s: %s is %s, outside %s".formatted(where, value, number, range));
              }
              if (!range.isFull() && !range.isConstant()) {
                proper.add(range);
              }
            });
      }
    }
    assertThat(proper).hasSizeGreaterThan(15);
  }

  @Test
  void mem2regLeavesOnlyTheVariablesThatCallsAreGiven() {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Operation module = program("imp", seed);
      PASSES.get("mem2reg").run(module);
      module.walk(
          Expressions.Declare.class,
          left ->
              assertThat(left.cell().getUsers()).hasAtLeastOneElementOfType(Control.Invoke.class));
    }
  }
}
