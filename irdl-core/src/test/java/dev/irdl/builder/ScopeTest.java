package dev.irdl.builder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Types;
import dev.irdl.builder.Toy.Plain;
import dev.irdl.builder.Toy.Repeat;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScopeTest {
  private final IrBuilder b = new IrBuilder();
  private final Plain unit = Plain.unit(line(1));
  private final Plain main = Plain.routine(line(2), "main");
  private final Value x = Toy.mix(line(3));

  private IrBuilder line(int number) {
    b.setLocation(FileLocation.of("a.toy", number, 0));
    return b;
  }

  /** Checks the message of a mistake on line 9, and that it leaves no trace. */
  private void assertRefused(Runnable mistake, String message) {
    String text = unit.op().toString();
    Block block = b.block();
    int uses = x.getUses().size();
    line(9);
    assertThatThrownBy(mistake::run)
        .isInstanceOf(DiagnosticException.class)
        .hasMessage("a.toy:9:0: error: " + message);
    assertThat(unit.op().toString()).isEqualTo(text);
    assertThat(b.block()).isSameAs(block);
    assertThat(x.getUses()).hasSize(uses);
  }

  private void endAndVerify() {
    main.next();
    main.end();
    unit.end();
    b.finish();
    unit.op().verify();
  }

  @Test
  void aLoopGathersCarriedValuesAndKeepsItsOp() {
    Repeat loop = new Repeat(b);
    Operation op = loop.op();
    try (loop) {
      Value first = loop.carry("first", x);
      loop.yield(loop.carry("second", x), first);
    }
    assertThat(loop.op()).isSameAs(op);
    assertThat(op.getOperands()).containsExactly(x, x);
    assertThat(loop.outputs()).containsExactly(op.getResult(0), op.getResult(1));
    assertThat(loop.output(1).getName()).contains("second");
    assertThat(Toy.mix(b, loop.output(0)).getDefiningOp().getPrevious()).isSameAs(op);
    endAndVerify();
  }

  @Test
  void anEmptyTerminatorIsAdded() {
    Repeat loop = Repeat.of(b, body -> {});
    assertThat(loop.op().getRegion(0).getEntry().getTerminator().getName()).isEqualTo("toy.next");
    assertThat(loop.outputs()).isEmpty();
    endAndVerify();
  }

  @Test
  void scopesNestFiveThousandDeep() {
    Deque<Repeat> open = new ArrayDeque<>();
    for (int i = 0; i < 5000; i++) {
      open.push(new Repeat(b));
    }
    Toy.mix(b, x);
    open.forEach(Repeat::end);
    endAndVerify();
  }

  @Test
  void checksAndQueriesFollowADeepNestThatIsMoved() {
    Plain branch = Plain.when(line(4), x);
    Value inBranch = Toy.mix(b);
    Repeat outer = new Repeat(b);
    for (int i = 0; i < 50; i++) {
      Toy.mix(new Repeat(b).builder(), x, inBranch);
    }
    assertThat(b.innermost(Scope.Kind.CONDITIONAL)).containsSame(branch);

    outer.op().moveBefore(branch.op());
    assertThat(b.isInConditional()).isFalse();
    assertRefused(
        () -> Toy.mix(b, inBranch),
        "'toy.mix' cannot use the result of 'toy.mix' (a.toy:4) here: it is visible only inside 'toy.when' (a.toy:4)");
    outer.op().moveBefore(x.getDefiningOp());
    assertRefused(
        () -> Toy.mix(b, x),
        "'toy.mix' cannot use the result of 'toy.mix' (a.toy:3) here: it is not defined until later");
    assertRefused(
        () -> Plain.routine(b, "step"),
        "function 'step' cannot open here: 'main' (a.toy:2) is still open");
  }

  @Test
  void theListOfCarriedValuesIsASnapshot() {
    Repeat loop = new Repeat(b);
    Value first = loop.carry("first", x);
    List<Value> early = loop.carried();
    for (int i = 0; i < 20; i++) {
      loop.carry("more", x);
    }
    assertThat(early).containsExactly(first).isUnmodifiable();
    assertThat(loop.op().getOperands()).hasSize(21).containsOnly(x);
    loop.abandon();
    assertThat(x.hasUses()).isFalse();
  }

  @Test
  void queriesFollowTheInsertionPoint() {
    assertThat(List.of(b.isInFunction(), b.isInLoop(), b.isInConditional()))
        .containsExactly(true, false, false);
    Repeat outer = new Repeat(b);
    Repeat inner = new Repeat(b);
    Plain branch = Plain.when(b, x);
    assertThat(List.of(b.isInFunction(), b.isInLoop(), b.isInConditional())).containsOnly(true);
    assertThat(b.innermost(Scope.Kind.LOOP)).containsSame(inner);
    assertThat(b.innermost(Repeat.class)).containsSame(inner);
    assertThat(b.innermost(Scope.class)).containsSame(branch);

    b.moveBefore(inner.op());
    assertThat(b.innermost(Repeat.class)).containsSame(outer);
    assertThat(b.isInConditional()).isFalse();
    b.moveBefore(main.op());
    assertThat(b.isInFunction()).isFalse();
    assertThat(new IrBuilder().innermost(Scope.class)).isEmpty();
  }

  @Test
  void blocksAreCreatedAndPointsRestored() {
    InsertionPoint entry = b.save();
    Block exit = b.createBlock(Types.I32);
    b.moveToEnd(exit);
    Toy.mix(b, x, exit.getArgument(0));
    InsertionPoint end = b.save();
    b.restore(entry);
    assertThat(b.isTerminated()).isFalse();
    Toy.jump(exit).insert(b);
    assertThat(b.isTerminated()).isTrue();
    b.restore(end);
    assertThat(main.op().getRegion(0).getBlocks()).containsExactly(x.getBlock(), exit);
    endAndVerify();
  }

  @Test
  void aFunctionCannotOpenInAFunction() {
    Repeat.of(
        b,
        loop ->
            assertRefused(
                () -> Plain.routine(b, "step"),
                "function 'step' cannot open here: 'main' (a.toy:2) is still open"));
  }

  @Test
  void aFunctionCanOpenBesideAnOpenOne() {
    InsertionPoint inMain = b.save();
    b.moveBefore(main.op());
    try (Plain helper = Plain.routine(line(4), "helper")) {
      assertRefused(
          () -> Toy.mix(b, x),
          "'toy.mix' cannot use the result of 'toy.mix' (a.toy:3) here: it is defined outside 'helper' (a.toy:4), which cannot use outer values");
      helper.next();
    }
    b.restore(inMain);
    endAndVerify();
  }

  @Test
  void loopsAndConditionalsNeedAFunction() {
    b.moveBefore(main.op());
    assertRefused(
        () -> new Repeat(b),
        "'toy.repeat' cannot open here: it is outside any function, directly in 'toy.unit' (a.toy:1)");
    assertRefused(
        () -> Plain.when(b, x),
        "'toy.when' cannot open here: it is outside any function, directly in 'toy.unit' (a.toy:1)");
    assertThatThrownBy(() -> new Repeat(new IrBuilder()))
        .hasMessageEndingWith("'toy.repeat' cannot open here: it is outside any function");
  }

  @Test
  void scopesEndInOrder() {
    Repeat loop = new Repeat(line(4));
    assertRefused(
        main::end,
        "function 'main' (a.toy:2) cannot end here: 'toy.repeat' (a.toy:4) is still open");
    assertRefused(b::finish, "cannot finish: 'toy.repeat' (a.toy:4) is still open");
    loop.end();
    assertRefused(loop::end, "'toy.repeat' (a.toy:4) cannot end: it has already ended");
    loop.close();
    endAndVerify();
  }

  @Test
  void aBlockNeedsATerminator() {
    assertRefused(
        main::end, "function 'main' (a.toy:2) cannot end: one of its blocks has no terminator");
    endAndVerify();
  }

  @Test
  void aTerminatorGoesInTheScopesOwnBlock() {
    b.moveBefore(main.op());
    assertRefused(
        main::next,
        "function 'main' (a.toy:2) cannot go on here: the builder has been moved out of its blocks");
  }

  @Test
  void aYieldMatchesTheCarriedValues() {
    Repeat loop = new Repeat(line(4));
    Value sum = loop.carry("sum", x);
    assertRefused(
        () -> loop.yield(x, sum),
        "'toy.repeat' (a.toy:4) cannot yield (i32, i32): it carries (sum: i32)");
    assertRefused(
        loop::end, "'toy.repeat' (a.toy:4) cannot end without a yield: it carries (sum: i32)");
    line(5);
    loop.yield(sum);
    assertRefused(
        () -> loop.carry("late", x),
        "'toy.repeat' (a.toy:4) cannot carry 'late': 'toy.next' (a.toy:5) has already yielded");
    loop.end();
    endAndVerify();
  }

  @Test
  void aCarriedValueStartsBeforeTheLoop() {
    Repeat loop = new Repeat(line(4));
    Value inner = Toy.mix(line(5));
    assertRefused(
        () -> loop.carry("sum", inner),
        "'toy.repeat' (a.toy:4) cannot start 'sum' from the result of 'toy.mix' (a.toy:5): it is visible only inside 'toy.repeat' (a.toy:4)");
  }

  @Test
  void outputsExistOnceTheScopeHasEnded() {
    Repeat loop = new Repeat(line(4));
    assertRefused(loop::outputs, "'toy.repeat' (a.toy:4) has no outputs yet: it is still open");
    assertRefused(loop::output, "'toy.repeat' (a.toy:4) has no outputs yet: it is still open");
    loop.yield(loop.carry("p", x), loop.carry("q", x));
    loop.end();
    assertRefused(loop::output, "'toy.repeat' (a.toy:4) has no single output: it gives (i32, i32)");
    assertRefused(
        () -> loop.output(2), "'toy.repeat' (a.toy:4) has no output #2: it gives (i32, i32)");
  }

  @Test
  void nothingFollowsATerminator() {
    Block target = b.createBlock();
    line(4);
    main.next();
    assertRefused(
        () -> Toy.mix(b, x),
        "'toy.mix' cannot go here: 'toy.next' (a.toy:4) has already ended the block");
    assertRefused(
        () -> Plain.when(b, x),
        "'toy.when' cannot go here: 'toy.next' (a.toy:4) has already ended the block");
    assertRefused(
        () -> Toy.jump(target).insert(b),
        "'toy.jump' cannot go here: 'toy.next' (a.toy:4) has already ended the block");
    assertThat(target.hasPredecessors()).isFalse();
  }

  @Test
  void aTerminatorComesLastOrReplacesAnother() {
    b.moveToStart(b.block());
    assertRefused(
        main::next, "'toy.next' cannot end the block here: 'toy.mix' (a.toy:3) would follow it");
    b.moveToEnd(b.block());
    Operation old = main.next();
    b.moveBefore(old);
    Block exit = b.createBlock();
    Toy.jump(exit).insert(b);
    old.erase();
    b.moveToEnd(exit);
    endAndVerify();
  }

  @Test
  void aJumpStaysInItsRegion() {
    Block exit = b.createBlock();
    Plain.when(line(4), x);
    assertRefused(
        () -> Toy.jump(exit).insert(b),
        "'toy.jump' cannot leave this region of 'toy.when' (a.toy:4) for a block of 'main' (a.toy:2)");
    assertThat(exit.hasPredecessors()).isFalse();
  }

  @Test
  void anOpNeedsAnInsertionPoint() {
    endAndVerify();
    assertThatThrownBy(() -> Toy.mix(line(9), x))
        .isInstanceOf(DiagnosticException.class)
        .hasMessage(
            "a.toy:9:0: error: 'toy.mix' cannot go anywhere: the builder has no insertion point");
    assertThat(x.hasUses()).isFalse();
  }

  @Test
  void nullIsNotAnAbsentMember() {
    assertThatThrownBy(() -> Toy.jump(null))
        .isInstanceOf(NullPointerException.class)
        .hasMessage("'toy.jump' cannot take null as 'target'");
  }

  @Test
  void theValuesOfAnAbandonedScopeAreGone() {
    Repeat failed = new Repeat(b);
    Value stale = Toy.mix(line(4));
    failed.abandon();
    assertRefused(
        () -> Toy.mix(b, x, stale),
        "cannot build 'toy.mix': cannot use result #0 of 'toy.mix' at a.toy:4:0 : i32, which has been erased");
    Repeat loop = new Repeat(line(5));
    assertRefused(
        () -> loop.carry("sum", stale),
        "'toy.repeat' (a.toy:5) cannot start 'sum' from the result of 'toy.mix' (a.toy:4): it has been erased");
  }

  @Test
  void aValueStaysInItsScopeInDetachedCodeToo() {
    b.moveToEnd(new Block());
    Repeat loop = Repeat.of(line(4), body -> body.yield(body.carry("sum", x)));
    assertRefused(
        () -> Toy.mix(b, loop.carried().get(0)),
        "'toy.mix' cannot use 'sum' (a.toy:4) here: it is visible only inside 'toy.repeat' (a.toy:4)");
  }

  @Test
  void aValueStaysInItsScope() {
    Repeat loop = new Repeat(line(4));
    line(5);
    Value sum = loop.carry("sum", x);
    loop.yield(sum);
    loop.end();
    assertRefused(
        () -> Toy.mix(b, x, sum),
        "'toy.mix' cannot use 'sum' (a.toy:5) here: it is visible only inside 'toy.repeat' (a.toy:4)");
  }

  @Test
  void aValueIsDefinedBeforeItsUse() {
    b.moveToStart(b.block());
    Repeat.of(
        b,
        loop ->
            assertRefused(
                () -> Toy.mix(b, x),
                "'toy.mix' cannot use the result of 'toy.mix' (a.toy:3) here: it is not defined until later"));
  }

  @Test
  void detachedCodeMayUseAnyValue() {
    assertThat(Toy.mix(IrBuilder.atEnd(new Block()), x).getDefiningOp().getOperands())
        .containsExactly(x);
  }

  @Test
  void aRewriterChecksNothing() {
    Rewriter rewriter = new Rewriter();
    rewriter.moveAfter(main.next());
    assertThat(Toy.mix(rewriter, x).getLocation()).isEqualTo(Location.unknown());
  }

  @Test
  void closingKeepsTheExceptionOfTheBodyAndLeavesTheBuilderFitForUse() {
    RuntimeException own = new RuntimeException("unknown variable");
    assertThatThrownBy(
            () -> {
              try (Repeat loop = new Repeat(line(4))) {
                loop.carry("sum", x);
                Plain.when(line(5), x);
                throw own;
              }
            })
        .isSameAs(own);
    assertThat(own.getSuppressed())
        .singleElement()
        .asString()
        .endsWith("'toy.when' (a.toy:5) is still open");
    assertThat(b.block().getOperations()).containsExactly(x.getDefiningOp());
    assertThat(x.hasUses()).isFalse();
    endAndVerify();
  }

  @Test
  void aLambdaThatThrowsLeavesNothing() {
    RuntimeException own = new RuntimeException("unknown variable");
    assertThatThrownBy(
            () ->
                Repeat.of(
                    b,
                    loop -> {
                      Toy.mix(b, x);
                      throw own;
                    }))
        .isSameAs(own)
        .hasNoSuppressedExceptions();
    assertThat(x.hasUses()).isFalse();
    endAndVerify();
  }

  @Test
  void abandoningNeverThrows() {
    Repeat loop = new Repeat(line(4));
    Operation stray = Toy.mixed(loop.carry("sum", x)).build();
    loop.abandon();
    loop.abandon();
    assertThat(stray.isErased()).isFalse();
    assertThat(x.hasUses()).isFalse();
    assertRefused(loop::outputs, "'toy.repeat' (a.toy:4) has no outputs: it was abandoned");

    Repeat erased = new Repeat(b);
    erased.op().erase();
    erased.abandon();
    endAndVerify();
  }
}
