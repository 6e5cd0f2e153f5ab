package dev.irdl.jvm.internal.emit;

import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.ub.PoisonOp;
import dev.irdl.ub.UnreachableOp;

/** The ub dialect. */
final class UbEmitters {
  static final Emitters TABLE =
      new Emitters()
          .add(
              PoisonOp.class,
              (op, body) ->
                  body.setParts(
                      op.result(), body.representation(op.result()).arbitrary(body.code())))
          .add(
              UnreachableOp.class,
              (op, body) -> body.require(Literal.of(false), "reached ub.unreachable"));

  private UbEmitters() {}
}
