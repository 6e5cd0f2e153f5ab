package dev.irdl.passes.internal.flow;

import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Takes from a branch the operands for block arguments that are about to be erased. */
public final class EdgeOperands {
  private EdgeOperands() {}

  /** Sets each member once, as a change to one edge of a switch costs as much as it has cases. */
  public static void stopPassing(Operation branch, Predicate<Value> isDead) {
    for (Member member : branch.getDefinition().signature().members(MemberKind.SUCCESSOR)) {
      String operands = member.companion();
      if (operands == null) {
        continue;
      }
      List<Edge> edges = new ArrayList<>();
      for (int i = 0; i < branch.getCount(member); i++) {
        edges.add(branch.getEdge(branch.getStart(member) + i));
      }
      if (edges.size() == 1) {
        edges.get(0).setOperands(liveOperands(edges.get(0), isDead));
      } else if (edges.size() > 1) {
        branch.setOperandGroups(
            operands, edges.stream().map(edge -> liveOperands(edge, isDead)).toList());
      }
    }
  }

  private static List<Value> liveOperands(Edge edge, Predicate<Value> isDead) {
    List<Value> passed = edge.getOperands().orElseThrow();
    List<Value> live = new ArrayList<>();
    for (int i = 0; i < passed.size(); i++) {
      if (!isDead.test(edge.getTarget().getArgument(i))) {
        live.add(passed.get(i));
      }
    }
    return live;
  }
}
