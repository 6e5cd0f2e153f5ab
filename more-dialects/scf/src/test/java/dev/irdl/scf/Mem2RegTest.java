package dev.irdl.scf;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.memref.AllocaOp;
import dev.irdl.passes.Mem2Reg;
import dev.irdl.testing.FileTests;
import dev.irdl.text.IrParser;
import dev.irdl.verify.Dominance;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class Mem2RegTest {
  private static final Context CONTEXT = Context.discover().allowingUnregistered();
  private static final int SLOTS = 3;

  @TestFactory
  Stream<DynamicNode> files() {
    return FileTests.in(Path.of("src/test/resources/mem2reg"))
        .withContext(CONTEXT)
        .transformedBy(new Mem2Reg()::run)
        .stream();
  }

  private static FuncOp parse(String body) {
    Operation module =
        IrParser.of(CONTEXT)
            .parse("func.func @f(%x: i64) -> i64 {\n%one = arith.constant 1 : i64\n" + body + "}");
    return (FuncOp) module.getRegion(0).getEntry().getFirst();
  }

  private static void assertPromotedAlike(FuncOp function, long... inputs) {
    List<Long> before = Arrays.stream(inputs).mapToObj(x -> Interpreter.call(function, x)).toList();
    new Mem2Reg().run(function);
    assertThatOp(function).isValid().hasOps(AllocaOp.class, 0);
    assertThat(Arrays.stream(inputs).mapToObj(x -> Interpreter.call(function, x)))
        .isEqualTo(before);
  }

  /** Branches go anywhere, so many graphs are irreducible or have unreachable blocks. */
  @Test
  void randomGraphsComputeTheSame() {
    for (int seed = 0; seed < 300; seed++) {
      FuncOp function = parse(randomGraph(new Random(seed * 7919L)));
      assertPromotedAlike(function, 0, 5, 12);
      Dominance dominance = new Dominance();
      if (function.body().getBlocks().stream().allMatch(dominance::isReachable)) {
        SsaChecks.assertNothingNeedlessIsPassed(function);
      }
    }
  }

  private static String randomGraph(Random random) {
    StringBuilder text = new StringBuilder("%limit = arith.constant 40 : i64\n");
    for (int slot = 0; slot <= SLOTS; slot++) {
      text.append(
          "%m# = memref.alloca() : memref<i64> memref.store %x, %m#[] : memref<i64>\n"
              .replace("#", "" + slot));
    }
    text.append("cf.br ^b0\n");
    int blocks = 2 + random.nextInt(7);
    for (int block = 0; block < blocks; block++) {
      String store =
          "memref.store "
              + List.of("%v#", "%w#", "%x").get(random.nextInt(3))
              + ", %m"
              + (1 + random.nextInt(SLOTS))
              + "[] : memref<i64>";
      text.append(
          """
          ^b#:
            %t# = memref.load %m0[] : memref<i64>
            %u# = arith.addi %t#, %one : i64
            memref.store %u#, %m0[] : memref<i64>
            %v# = memref.load %mSOURCE[] : memref<i64>
            %w# = arith.addi %v#, %u# : i64
            %c# = arith.trunci %w# : i64 to i1
            STORE
            %more# = arith.cmpi slt, %u#, %limit : i64
            cf.cond_br %more#, ^n#, ^exit
          ^n#:
            cf.switch %w# : i64, [default: ^m#, 7: ^bTHIRD, 9: ^bTHIRD]
          ^m#:
            cf.cond_br %c#, ^bFIRST, ^bSECOND
          """
              .replace(
                  "STORE",
                  List.of("", store, "scf.if %c# { " + store + " }").get(random.nextInt(3)))
              .replace("SOURCE", "" + (1 + random.nextInt(SLOTS)))
              .replace("FIRST", "" + random.nextInt(blocks))
              .replace("SECOND", "" + random.nextInt(blocks))
              .replace("THIRD", "" + random.nextInt(blocks))
              .replace("#", "" + block));
    }
    return text
        + """
        ^exit:
          %a = memref.load %m1[] : memref<i64>
          %b = memref.load %m2[] : memref<i64>
          %r = arith.muli %a, %b : i64
          return %r : i64
        """;
  }

  @Test
  void aValuePassesThroughEveryLevelOfADeepNest() {
    int depth = 5000;
    FuncOp function =
        parse(
            "%c = arith.trunci %x : i64 to i1 %s = memref.alloca() : memref<i64> memref.store %x, %s[] : memref<i64>"
                + " scf.if %c {".repeat(depth)
                + "memref.store %one, %s[] : memref<i64>"
                + "}".repeat(depth)
                + "%r = memref.load %s[] : memref<i64> return %r : i64");
    new Mem2Reg().run(function);
    assertThatOp(function).isValid().hasOps(AllocaOp.class, 0);
    function.walk(IfOp.class, branch -> assertThat(branch.getResultCount()).isEqualTo(1));
  }
}
