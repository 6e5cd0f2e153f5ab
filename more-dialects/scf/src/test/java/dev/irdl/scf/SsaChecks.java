package dev.irdl.scf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.spi.flow.Channel;
import dev.irdl.spi.flow.Lane;
import dev.irdl.spi.flow.RegionFlow;
import dev.irdl.spi.flow.RegionFlows;
import dev.irdl.verify.Dominance;
import java.util.List;
import java.util.function.Predicate;

/** Judges promoted IR with plain searches, which share no code with the promotion. */
final class SsaChecks {
  private SsaChecks() {}

  /**
   * Fails if a value that arrives by branches or by a lane is unused, or always equals one that
   * could have been used instead.
   */
  static void assertNothingNeedlessIsPassed(Operation function) {
    Dominance dominance = new Dominance();
    RegionFlows flows = new RegionFlows(function);
    for (Operation op : Walk.preOrder(function)) {
      for (Region region : op.getRegions()) {
        for (Block block : region) {
          for (int i = 0; !block.isEntry() && i < block.getArgumentCount(); i++) {
            int index = i;
            List<Value> sent =
                block.getIncomingEdges().stream()
                    .map(edge -> edge.getOperands().orElseThrow().get(index))
                    .toList();
            check(sent, List.of(block.getArgument(i)), value -> true, function);
          }
        }
      }
      for (Channel channel : flows.of(op).map(RegionFlow::channels).orElse(List.of())) {
        for (Lane lane : channel.lanes()) {
          List<Value> sent = lane.sent().stream().map(Use::get).toList();
          check(sent, lane.received(), value -> dominance.dominates(value, op), function);
        }
      }
    }
  }

  private static void check(
      List<Value> sent, List<Value> received, Predicate<Value> isVisible, Operation function) {
    assertThat(received).as(() -> "unused in " + function).anyMatch(Value::hasUses);
    List<Value> others =
        sent.stream().filter(value -> !received.contains(value)).distinct().toList();
    assertThat(others.size() == 1 && isVisible.test(others.get(0)))
        .as(() -> received + " is always " + others + " in " + function)
        .isFalse();
  }
}
