package dev.irdl.arith;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;
import java.util.List;
import java.util.function.IntBinaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Runs chains of ops on every {@code i4}, before and after they are merged. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class OverflowFlagsTest {
  record Step(String op, int constant, boolean constantFirst, String flags) {}

  @Provide
  Arbitrary<List<Step>> chains() {
    return Combinators.combine(
            Arbitraries.of("addi", "subi", "muli"),
            Arbitraries.integers().between(-8, 7),
            Arbitraries.of(false, true),
            Arbitraries.of("none", "nsw", "nuw", "nsw, nuw"))
        .as(Step::new)
        .list()
        .ofMinSize(2)
        .ofMaxSize(3);
  }

  @Property(tries = 800, seed = "22")
  void whatWasDefinedKeepsItsValue(@ForAll("chains") List<Step> chain) {
    StringBuilder lines = new StringBuilder("%v = \"my.value\"() : () -> i4\n");
    String last = "%v";
    for (int i = 0; i < chain.size(); i++) {
      Step step = chain.get(i);
      String result = i == chain.size() - 1 ? "%r" : "%v" + i;
      String operands = step.constantFirst ? "%k" + i + ", " + last : last + ", %k" + i;
      lines.append("%%k%s = arith.constant %s : i4\n".formatted(i, step.constant));
      lines.append(
          "%s = arith.%s %s overflow<%s> : i4\n".formatted(result, step.op, operands, step.flags));
      last = result;
    }
    Value before = Expressions.parse(lines.toString(), "i4").getOperand(0);
    Value after = Expressions.canonicalize(Expressions.parse(lines.toString(), "i4"));

    for (int x = -8; x < 8; x++) {
      Integer expected = run(before, x);
      if (expected != null) {
        assertThat(run(after, x)).as("the result for %s", x).isEqualTo(expected);
      }
    }
  }

  /** Returns a value, read as signed, or null for poison. */
  private static Integer run(Value value, int x) {
    if (!(value.getDefiningOp() instanceof OverflowingOp op)) {
      return ConstantLike.valueOf(value) instanceof IntegerAttr constant
          ? (int) constant.longValue()
          : x;
    }
    Integer a = run(op.lhs(), x);
    Integer b = run(op.rhs(), x);
    if (a == null || b == null) {
      return null;
    }
    IntBinaryOperator exact =
        op instanceof AddIOp
            ? Math::addExact
            : op instanceof SubIOp ? Math::subtractExact : Math::multiplyExact;
    int signed = exact.applyAsInt(a, b);
    int unsigned = exact.applyAsInt(a & 15, b & 15);
    int wrapped = signed << 28 >> 28;
    boolean poison =
        (op.overflowFlags().contains(OverflowFlag.NSW) && signed != wrapped)
            || (op.overflowFlags().contains(OverflowFlag.NUW) && unsigned != (wrapped & 15));
    return poison ? null : wrapped;
  }
}
