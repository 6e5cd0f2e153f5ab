package dev.irdl.jvm.internal.emit;

import dev.irdl.builtin.fold.Signedness;
import dev.irdl.index.AddOp;
import dev.irdl.index.AndOp;
import dev.irdl.index.CastSOp;
import dev.irdl.index.CastUOp;
import dev.irdl.index.CeilDivSOp;
import dev.irdl.index.CeilDivUOp;
import dev.irdl.index.CmpOp;
import dev.irdl.index.DivSOp;
import dev.irdl.index.DivUOp;
import dev.irdl.index.FloorDivSOp;
import dev.irdl.index.MaxSOp;
import dev.irdl.index.MaxUOp;
import dev.irdl.index.MinSOp;
import dev.irdl.index.MinUOp;
import dev.irdl.index.MulOp;
import dev.irdl.index.OrOp;
import dev.irdl.index.RemSOp;
import dev.irdl.index.RemUOp;
import dev.irdl.index.ShlOp;
import dev.irdl.index.ShrSOp;
import dev.irdl.index.ShrUOp;
import dev.irdl.index.SizeOfOp;
import dev.irdl.index.SubOp;
import dev.irdl.index.XOrOp;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;

/** The index dialect, for an index of 64 bits. Its constants need no emitter of their own. */
final class IndexEmitters {
  static final Emitters TABLE =
      new Emitters()
          .integers(AddOp.class, IntegerOperation.ADD)
          .integers(SubOp.class, IntegerOperation.SUBTRACT)
          .integers(MulOp.class, IntegerOperation.MULTIPLY)
          .integers(AndOp.class, IntegerOperation.AND)
          .integers(OrOp.class, IntegerOperation.OR)
          .integers(XOrOp.class, IntegerOperation.XOR)
          .integers(ShlOp.class, IntegerOperation.SHIFT_LEFT)
          .integers(ShrSOp.class, IntegerOperation.SHIFT_RIGHT_SIGNED)
          .integers(ShrUOp.class, IntegerOperation.SHIFT_RIGHT_UNSIGNED)
          .integers(DivSOp.class, IntegerOperation.DIVIDE_SIGNED)
          .integers(DivUOp.class, IntegerOperation.DIVIDE_UNSIGNED)
          .integers(RemSOp.class, IntegerOperation.REMAINDER_SIGNED)
          .integers(RemUOp.class, IntegerOperation.REMAINDER_UNSIGNED)
          .integers(CeilDivSOp.class, IntegerOperation.CEILING_SIGNED)
          .integers(CeilDivUOp.class, IntegerOperation.CEILING_UNSIGNED)
          .integers(FloorDivSOp.class, IntegerOperation.FLOOR_SIGNED)
          .integers(MinSOp.class, IntegerOperation.MIN_SIGNED)
          .integers(MinUOp.class, IntegerOperation.MIN_UNSIGNED)
          .integers(MaxSOp.class, IntegerOperation.MAX_SIGNED)
          .integers(MaxUOp.class, IntegerOperation.MAX_UNSIGNED)
          .value(CmpOp.class, (op, body) -> Comparisons.ofIntegers(op, op.pred().toArith(), body))
          .value(CastSOp.class, (op, body) -> resize(op, Signedness.SIGNED, body))
          .value(CastUOp.class, (op, body) -> resize(op, Signedness.UNSIGNED, body))
          .value(SizeOfOp.class, (op, body) -> Literal.of((long) Long.SIZE));

  private IndexEmitters() {}

  private static Expr resize(Operation op, Signedness signedness, Body body) {
    return body.integral(op.getOperand(0))
        .resize(body.operand(op, 0), body.integral(op.getResult(0)), signedness);
  }
}
