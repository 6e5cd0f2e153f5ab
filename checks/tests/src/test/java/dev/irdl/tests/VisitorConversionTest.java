package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.cf.AssertOp;
import dev.irdl.cf.BranchOp;
import dev.irdl.cf.Cf;
import dev.irdl.cf.CondBranchOp;
import dev.irdl.cf.SwitchOp;
import dev.irdl.dialect.Context;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionRewriter;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A conversion that takes a whole dialect, and hands each op to the dialect's visitor. */
class VisitorConversionTest {
  private static final ConversionTarget NO_CF = ConversionTarget.empty().forbidding(Cf.dialect());
  private static final String ASSERTS =
      "func.func @f(%c: i1) { cf.assert %c, \"a\" cf.assert %c, \"b\" ";

  /** Would not compile if cf had one more op. */
  private record DropAsserts(ConversionRewriter rewriter) implements Cf.Visitor<Boolean> {
    @Override
    public Boolean visitAssertOp(AssertOp op) {
      rewriter.erase(op);
      return true;
    }

    @Override
    public Boolean visitBranchOp(BranchOp op) {
      return rewriter.decline("it jumps");
    }

    @Override
    public Boolean visitCondBranchOp(CondBranchOp op) {
      return rewriter.decline("it forks");
    }

    @Override
    public Boolean visitSwitchOp(SwitchOp op) {
      return rewriter.decline("it switches");
    }
  }

  private static final Conversion DROP =
      Conversion.to(NO_CF)
          .tryConvert(Cf.dialect(), (op, r) -> new DropAsserts(r).visit(op))
          .build();

  private static Operation parse(String text) {
    return IrParser.of(Context.discover()).parse(text);
  }

  @Test
  void theVisitorSeesOnlyItsDialect() {
    Operation module = parse(ASSERTS + "return }");
    DROP.applyPartial(module);
    assertThat(module).hasToString(parse("func.func @f(%c: i1) { return }").toString());
    assertThatThrownBy(() -> DROP.applyFull(module))
        .hasMessageContaining("there is no pattern for it");
  }

  @Test
  void anErrorGivesTheVisitorsReason() {
    assertThatThrownBy(() -> DROP.applyPartial(parse(ASSERTS + "cf.br ^a ^a: return }")))
        .hasMessageContaining("the lowering of 'cf' (it jumps)");
  }

  @Test
  void lastToFirstStillTakesOuterOpsFirst() {
    List<String> order = new ArrayList<>();
    Conversion.to(NO_CF)
        .convert(
            Cf.dialect(),
            (op, r) -> {
              order.add(((AssertOp) op).message());
              r.erase(op);
            })
        .tryConvert(
            FuncOp.class,
            (op, r) -> {
              order.add(op.name());
              return false;
            })
        .lastToFirst()
        .build()
        .applyPartial(parse(ASSERTS + "return }"));
    assertThat(order).containsExactly("f", "b", "a");
  }
}
