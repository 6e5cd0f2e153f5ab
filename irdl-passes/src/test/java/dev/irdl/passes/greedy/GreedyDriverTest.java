package dev.irdl.passes.greedy;

import static dev.irdl.passes.toy.Programs.assertSame;
import static dev.irdl.passes.toy.Programs.function;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.toy.Structure;
import dev.irdl.passes.toy.Toy;
import dev.irdl.passes.toy.Values.Add;
import dev.irdl.passes.toy.Values.Div;
import dev.irdl.passes.toy.Values.Mul;
import dev.irdl.passes.toy.Values.Store;
import dev.irdl.rewrite.Pattern;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GreedyDriverTest {
  private static final String PRODUCT = "%0 = toy.mul %x, %y  toy.end(%0 : i64)";
  private static final Pattern MUL_TO_DIV =
      Pattern.on(Mul.class, (op, r) -> replace(op, Toy.div(r, op.lhs(), op.rhs()), r))
          .named("mul-to-div");
  private static final Pattern DIV_TO_MUL =
      Pattern.on(Div.class, (op, r) -> replace(op, Toy.mul(r, op.lhs(), op.rhs()), r));
  private static final Pattern DIV_TO_ADD =
      Pattern.on(Div.class, (op, r) -> replace(op, Toy.add(r, op.lhs(), op.rhs()), r));

  private static boolean replace(Operation op, Value value, Rewriter rewriter) {
    rewriter.replace(op, value);
    return true;
  }

  @Test
  void newOpsAreRewrittenInTurnAndKeepTheLocation() {
    Operation root = function(PRODUCT);
    GreedyDriver driver = GreedyDriver.of(DIV_TO_ADD, DIV_TO_MUL, MUL_TO_DIV).withMaxRounds(1);
    assertThat(driver.apply(root)).isTrue();
    assertSame(root, function("%0 = toy.add %x, %y  toy.end(%0 : i64)"));
    root.walk(Add.class, op -> assertThat(op.getLocation()).hasToString("loc(\"in\":2:6)"));
    assertThat(driver.apply(root)).isFalse();
  }

  @Test
  void canonicalFormsApplyOnlyWhenAskedFor() {
    Operation root = function("%two = toy.number 2  %0 = toy.mul %x, %two  toy.end(%0 : i64)");
    assertThat(GreedyDriver.of().apply(root)).isFalse();
    assertThat(GreedyDriver.of().withCanonicalForms().apply(root)).isTrue();
    assertThatOp(root).hasOps(Mul.class, 0);
  }

  @Test
  void endlessPatternsAreNamedAndOthersAreNot() {
    Pattern innocent = Pattern.on(Add.class, (op, r) -> replace(op, op.lhs(), r)).named("innocent");
    Operation root = function("%sum = toy.add %x, %y\n%0 = toy.mul %sum, %y  toy.end(%0 : i64)");
    assertThatThrownBy(() -> GreedyDriver.of(innocent, MUL_TO_DIV, DIV_TO_MUL).apply(root))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageStartingWith("in:3:6: error:")
        .hasMessageEndingWith("the last came from a pattern on Div, mul-to-div");
    assertThatOp(root).isValid();
  }

  @Test
  void aPatternThatOnlyClaimsAChangeMeetsTheLimit() {
    GreedyDriver driver =
        GreedyDriver.of(Pattern.on(Mul.class, (op, r) -> true).named("boaster"))
            .withRewriteLimit(5);
    assertThatThrownBy(() -> driver.apply(function(PRODUCT)))
        .hasMessageEndingWith("after 5 rewrites; the last came from boaster");
  }

  @Test
  void aPatternThatDeniesItsChangeIsNamed() {
    GreedyDriver driver =
        GreedyDriver.of(Pattern.on(Mul.class, (op, r) -> !replace(op, op.lhs(), r)).named("shy"));
    assertThatThrownBy(() -> driver.apply(function(PRODUCT)))
        .hasMessageContaining("was erased by shy, which then reported no change");
  }

  @Test
  void aFoldToTheWrongTypeIsRefused() {
    Operation root =
        function("%f = \"x.float\"() : () -> f32  %0 = toy.misfold %f : f32  toy.end(%0 : i64)");
    assertThatThrownBy(() -> GreedyDriver.of().apply(root))
        .hasMessageContaining(
            "'toy.misfold' has a result of type i64, but folds to a value of type f32");
  }

  @Test
  void anOpStaysIfItsConstantCannotBeMade() {
    assertThat(
            GreedyDriver.of()
                .apply(function("%a = toy.number -1  %0 = toy.add %a, %a  toy.end(%0 : i64)")))
        .isFalse();
  }

  @Test
  void nothingOutsideTheRootChanges() {
    Operation root =
        function(
            """
        %outer = toy.mul %x, %y
        toy.loop { %unused = toy.add %outer, %x  %one = toy.number 1  toy.store %one to %x }
        toy.end(%x : i64)
        """);
    root.walk(Structure.Loop.class, GreedyDriver.of(MUL_TO_DIV)::apply);
    assertSame(
        root,
        function(
            """
        %outer = toy.mul %x, %y
        toy.loop { %one = toy.number 1  toy.store %one to %x }
        toy.end(%x : i64)
        """));
  }

  @Test
  void patternsNeverSeeAnUnreachableBlock() {
    String text = "toy.end(%x : i64)  ^island: %0 = toy.mul %x, %y  toy.end(%0 : i64)";
    assertThat(GreedyDriver.of(MUL_TO_DIV, DIV_TO_MUL).keepingBlocks().apply(function(text)))
        .isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aChangeThatTravelsAlongAChainCostsAFewVisitsForEachOp(boolean forwards) {
    int length = 2000;
    StringBuilder text = new StringBuilder("%v0 = toy.div %x, %y\n");
    for (int i = 0; i < length; i++) {
      text.append("%v" + (i + 1) + " = toy.mul %v" + i + ", %y\n");
    }
    Operation root = function(text + "%last = toy.div %v" + length + ", %y  toy.end(%last : i64)");
    AtomicInteger visits = new AtomicInteger();
    Pattern spread =
        Pattern.on(
            Mul.class,
            (op, r) -> {
              visits.incrementAndGet();
              Operation neighbour =
                  forwards ? op.lhs().getDefiningOp() : op.result().getUsers().get(0);
              return neighbour instanceof Div && replace(op, Toy.div(r, op.lhs(), op.rhs()), r);
            });
    GreedyDriver.of(spread).withMaxRounds(1).apply(root);
    assertThatOp(root).hasOps(Mul.class, 0);
    assertThat(visits).hasValueLessThan(3 * length);
  }

  @Test
  void manyChangesCostTheirHolderAndAWideUserAFewVisits() {
    int width = 1000;
    String products =
        IntStream.range(0, width)
            .mapToObj(i -> "%v" + i + " = toy.mul %x, %y\n")
            .collect(Collectors.joining());
    String all =
        IntStream.range(0, width).mapToObj(i -> "%v" + i).collect(Collectors.joining(", "));
    Operation root =
        function(
            "toy.loop {"
                + products
                + "toy.call @f("
                + all
                + ") : (i64"
                + ", i64".repeat(width - 1)
                + ") -> () } toy.end()");
    List<Operation> visited = new ArrayList<>();
    GreedyDriver.of(MUL_TO_DIV, Pattern.on(Operation.class, (op, r) -> !visited.add(op)))
        .apply(root);
    assertThat(visited).filteredOn(op -> op instanceof Structure.Loop).hasSizeBetween(1, 4);
    assertThat(visited).filteredOn(op -> op instanceof Structure.Call).hasSizeBetween(1, 4);
  }

  @Test
  void aDeepNestGoesOnceItsLastEffectHas() {
    Operation root =
        function("toy.loop {".repeat(2000) + "toy.store %x to %y" + "}".repeat(2000) + "toy.end()");
    assertThat(GreedyDriver.of().apply(root)).isFalse();
    Pattern forget =
        Pattern.on(
            Store.class,
            (op, r) -> {
              r.erase(op);
              return true;
            });
    GreedyDriver.of(forget).withMaxRounds(1).apply(root);
    assertSame(root, function("toy.end()"));
  }
}
