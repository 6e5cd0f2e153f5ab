package dev.irdl.tests.lang;

import static dev.irdl.tests.lang.Programs.after;
import static dev.irdl.tests.lang.Programs.assertUnchanged;
import static dev.irdl.tests.lang.Programs.function;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.Variable;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatedExitsTest {
  private static final String LOOP =
      "lang.loop () { scf.execute_region { lang.break } lang.continue } : () -> ()";

  @Test
  void aBreakDoesNotLeaveTheOpsAroundItsLoop() {
    assertThat(
            after(
                "builtin.module(convert-scf-to-cf)",
                function("scf.if %c { lang.loop () { lang.break } : () -> () }")))
        .contains("cf.cond_br", "lang.break");
    assertThatThrownBy(() -> after("builtin.module(convert-scf-to-cf)", function(LOOP)))
        .hasMessageContaining("'scf.execute_region' cannot become branches");
  }

  @Test
  void anOpThatIsLeftStays() {
    assertUnchanged("builtin.module(canonicalize,cse,loop-invariant-code-motion)", function(LOOP));
  }

  @Test
  void aFunctionIsInlinedUnlessAnExitLeavesIt() {
    String caller = "func.func @main() { call @g() : () -> () return }";
    assertThat(
            after(
                "builtin.module(inline)", caller + "func.func private @g() {" + LOOP + " return }"))
        .contains("lang.break")
        .doesNotContain("@g");
    assertUnchanged(
        "builtin.module(inline)",
        caller + "func.func private @g() { lang.loop () { lang.leave } : () -> () return }");
  }

  @Test
  void theVerifierChecksWhatAnExitGives() {
    assertThatThrownBy(
            () -> Programs.parse(function("%r = lang.loop () { lang.break %x : i64 } : () -> i1")))
        .hasMessageContaining("'lang.break' gives [i64] to 'lang.loop', which takes [i1]");
    assertThatThrownBy(
            () -> Programs.parse(function("lang.loop () { lang.leave %x : i64 } : () -> ()")))
        .hasMessageContaining("'lang.leave' gives [i64] to 'func.func', which takes []");
    assertThatThrownBy(
            () ->
                Programs.parse(
                    function(
                        "lang.loop () { builtin.module { lang.fn @g : () -> () { lang.break } } lang.break } : () -> ()")))
        .hasMessageContaining("cannot exit from its function");
  }

  @Test
  void mem2regPassesValuesAlongExits() {
    String before =
        """
        func.func @f(%x: i64, %c: i1) -> i64 {
          %s = memref.alloca() : memref<i64>
          memref.store %x, %s[] : memref<i64>
          lang.loop () {
            %v = memref.load %s[] : memref<i64>
            %w = arith.addi %v, %v : i64
            scf.execute_region {
              cf.cond_br %c, ^out, ^on
            ^out:
              memref.store %w, %s[] : memref<i64>
              lang.break
            ^on:
              scf.yield
            }
            %y = arith.addi %w, %v : i64
            memref.store %y, %s[] : memref<i64>
            lang.continue
          } : () -> ()
          %r = memref.load %s[] : memref<i64>
          return %r : i64
        }
        """;
    String expected =
        """
        func.func @f(%x: i64, %c: i1) -> i64 {
          %r = lang.loop (%x) {
          ^body(%v: i64):
            %w = arith.addi %v, %v : i64
            scf.execute_region {
              cf.cond_br %c, ^out, ^on
            ^out:
              lang.break %w : i64
            ^on:
              scf.yield
            }
            %y = arith.addi %w, %v : i64
            lang.continue %y : i64
          } : (i64) -> i64
          return %r : i64
        }
        """;
    assertThat(after("builtin.module(mem2reg)", before))
        .isEqualTo(Programs.parse(expected).toString());
  }

  @Test
  void theBuildersVariablesPassAlongExits() {
    IrBuilder b = new IrBuilder();
    FuncOp function =
        Func.define(
            b,
            "f",
            f -> {
              Variable x = b.variable("x", f.parameter("x", Types.I64));
              Jumps.Loop loop =
                  Lang.loopBuilder(List.of(), List.of(), List.of())
                      .body(new Region(new Block()))
                      .insert(b);
              b.moveToEnd(loop.body().getEntry());
              x.set(Arith.addi(b, x.get(), x.get()));
              Lang.breakOp(b);
              b.moveAfter(loop);
              f.returns(x.get());
            });
    function.verify();
    assertThat(function.toString()).contains("lang.break %1 : i64", "() -> i64", "return %0 : i64");
  }

  @Test
  void mem2regKeepsASlotThatAnUnstatedExitMayBypass() {
    assertUnchanged(
        "builtin.module(mem2reg)",
        function(
            """
            %s = memref.alloca() : memref<i64>
            lang.loop () {
              lang.if %c { lang.stop }
              memref.store %x, %s[] : memref<i64>
              lang.break
            } : () -> ()
            %r = memref.load %s[] : memref<i64>
            """));
  }
}
