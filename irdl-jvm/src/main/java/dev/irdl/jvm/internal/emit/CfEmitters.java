package dev.irdl.jvm.internal.emit;

import dev.irdl.cf.AssertOp;
import dev.irdl.cf.BranchOp;
import dev.irdl.cf.CondBranchOp;
import dev.irdl.cf.SwitchOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.jvm.internal.code.Target;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The cf dialect. */
final class CfEmitters {
  static final Emitters TABLE =
      new Emitters()
          .add(AssertOp.class, (op, body) -> body.require(body.get(op.condition()), op.message()))
          .add(BranchOp.class, (op, body) -> follow(op.getEdge(0), body))
          .add(CondBranchOp.class, CfEmitters::branch)
          .add(SwitchOp.class, CfEmitters::switchOn);

  private CfEmitters() {}

  private static void follow(Edge edge, Body body) {
    Body.Destination destination = body.destination(edge.getTarget());
    body.code().assignAll(destination.arguments(), body.partsOf(edge.getOperands().orElseThrow()));
    body.code().jump(destination.target());
  }

  /**
   * Returns where to jump to take an edge: to its block, or to code that is yet to set the
   * arguments.
   */
  private static Target targetOf(Edge edge, Body body) {
    Block block = edge.getTarget();
    return block.getArgumentCount() == 0 ? body.destination(block).target() : new Target();
  }

  private static void passArguments(Edge edge, Target target, Body body) {
    if (edge.getTarget().getArgumentCount() > 0) {
      body.code().mark(target);
      follow(edge, body);
    }
  }

  private static void branch(CondBranchOp op, Body body) {
    Target otherwise = targetOf(op.getEdge(1), body);
    body.code().jumpUnless(body.get(op.condition()), otherwise);
    follow(op.getEdge(0), body);
    passArguments(op.getEdge(1), otherwise, body);
  }

  private static void switchOn(SwitchOp op, Body body) {
    List<Target> targets = new ArrayList<>();
    Map<BigInteger, Target> cases = new LinkedHashMap<>();
    for (int i = 0; i < op.getSuccessorCount(); i++) {
      targets.add(targetOf(op.getEdge(i), body));
      if (i > 0) {
        cases.putIfAbsent(op.caseValue(i - 1).signedValue(), targets.get(i));
      }
    }
    Switches.emit(body.get(op.selector()), op.selector().getType(), cases, targets.get(0), body);
    for (int i = 0; i < targets.size(); i++) {
      passArguments(op.getEdge(i), targets.get(i), body);
    }
  }
}
