package dev.irdl.scf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.spi.flow.Channel;
import dev.irdl.spi.flow.Lane;
import dev.irdl.spi.flow.RegionFlow;
import dev.irdl.spi.flow.RegionFlows;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.api.Test;

class RegionFlowTest {
  private static Operation parse(String text) {
    return IrParser.of(Context.discover()).parse(text);
  }

  private static <O> O first(Operation root, Class<O> kind) {
    return Walk.preOrder(root).stream()
        .flatMap(op -> op.as(kind).stream())
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aLoopLosesALaneAndKeepsTheRest() {
    Operation module =
        parse(
            """
        func.func @f(%n: index, %a: i32, %b: i64) -> i64 {
          %dead, %kept = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %b) -> (i32, i64) {
            scf.yield %x, %y : i32, i64
          } {tag}
          return %kept : i64
        }
        """);
    ForOp loop = first(module, ForOp.class);
    Location place = loop.getLocation();
    RegionFlow flow = new RegionFlows(module).of(loop).orElseThrow();
    assertThat(flow.channels()).hasSize(1);
    Lane lane = flow.channels().get(0).lanes().get(0);
    assertThat(lane.received()).containsExactly(loop.carried().get(0), loop.getResult(0));

    flow.stopSending(List.of(lane));
    Operation remade = flow.stopReceiving(List.of(lane));

    module.verify();
    assertThat(remade.getResultTypes()).containsExactly(Types.I64);
    assertThat(remade.getResult(0).getName()).contains("kept");
    assertThat(remade.getAttribute("tag")).isPresent();
    assertThat(remade.getLocation()).isEqualTo(place);
  }

  @Test
  void theTwoChannelsOfAWhileGrowApart() {
    Operation module =
        parse(
            """
        func.func @f(%c: i1) {
          scf.while : () -> () {
            scf.condition(%c)
          } do {
            scf.yield
          }
          return
        }
        """);
    WhileOp loop = first(module, WhileOp.class);
    Channel out = new RegionFlows(module).of(loop).orElseThrow().channelTo(null);
    assertThat(out.senders()).containsExactly(loop.conditionOp());

    out.receive(List.of(Types.I1));
    out.send(loop.conditionOp(), List.of(loop.conditionOp().condition()));

    module.verify();
    assertThat(loop.afterBlock().getArgumentTypes()).containsExactly(Types.I1);
    assertThat(loop.beforeBlock().getArguments()).isEmpty();
  }

  @Test
  void aMissingElseCannotCarryUntilItIsPrepared() {
    Operation module = parse("func.func @f(%c: i1) { scf.if %c {} return }");
    IfOp branch = first(module, IfOp.class);
    assertThat(new RegionFlows(module).of(branch).orElseThrow().channelTo(null).canResize())
        .isFalse();
    branch.prepareToCarry();
    assertThat(new RegionFlows(module).of(branch).orElseThrow().channelTo(null).canResize())
        .isTrue();
  }
}
