package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.text.IrParser;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ops that are in no block still use values of the IR that they came from. */
class DetachedOpsTest {
  private final Operation module =
      IrParser.of(Context.discover())
          .parse(
              """
              func.func private @f(%x: i32, %c: i1) -> i32 {
                %zero = arith.constant 0 : i32
                %same = arith.addi %x, %zero : i32
                %twin = arith.addi %x, %zero : i32
                %r = scf.if %c -> i32 {
                  %square = arith.muli %same, %twin : i32
                  scf.yield %square : i32
                } else {
                  scf.yield %zero : i32
                }
                return %r : i32
              }
              """);

  private Operation first(String name) {
    return Walk.preOrder(module).stream()
        .filter(op -> op.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void anErrorNamesTheDiscardedClone() {
    Operation clone = first("arith.muli").clone();
    assertThatThrownBy(() -> PassManager.parse("symbol-dce").run(module))
        .hasMessageContaining("That 'arith.muli' from loc(\"<string>\":6:15) is in no block");
    clone.erase();
    PassManager.parse("symbol-dce").run(module);
    assertThat(module).hasToString("module {\n}");
  }

  @Test
  void anErrorNamesTheCloneAroundTheUser() {
    assertThat(first("scf.if").clone().getBlock()).isNull();
    assertThatThrownBy(first("arith.constant")::erase)
        .hasMessageContaining(
            "is within a 'scf.if' from loc(\"<string>\":5:8) that is in no block");
  }

  @Test
  void aUserInTheSameIrIsNotCalledDetached() {
    assertThatThrownBy(first("arith.constant")::erase).hasMessageNotContaining("no block");
  }

  @ParameterizedTest
  @ValueSource(strings = {"arith.addi", "arith.muli", "scf.if", "scf.yield", "func.return"})
  void passesThatEraseNoUsedValueWorkBesideAClone(String cloned) {
    Operation clone = first(cloned).clone();
    PassManager.parse("cse,canonicalize,loop-invariant-code-motion,convert-scf-to-cf").run(module);
    assertThat(clone.isErased()).isFalse();
    assertThat(module.toString()).contains("arith.muli %arg0, %arg0");
  }

  @Test
  void threadsCloneAnIsolatedOpWithoutWritingToIt() {
    Operation function = first("func.func");
    Value x = function.getRegion(0).getEntry().getArgument(0);
    assertThat(IntStream.range(0, 400).parallel().mapToObj(i -> function.clone()))
        .allMatch(function::isEquivalentTo);
    assertThat(x.getUses()).hasSize(2);
  }
}
