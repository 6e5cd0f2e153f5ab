package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Conditions.select;
import static dev.irdl.jvm.internal.code.Exprs.arithmetic;
import static dev.irdl.jvm.internal.code.Exprs.plus;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.ISHR;

import dev.irdl.arith.AddFOp;
import dev.irdl.arith.AddIOp;
import dev.irdl.arith.AddUIExtendedOp;
import dev.irdl.arith.AndIOp;
import dev.irdl.arith.CeilDivSIOp;
import dev.irdl.arith.CeilDivUIOp;
import dev.irdl.arith.CmpFOp;
import dev.irdl.arith.CmpIOp;
import dev.irdl.arith.ConstantOp;
import dev.irdl.arith.DivFOp;
import dev.irdl.arith.DivSIOp;
import dev.irdl.arith.DivUIOp;
import dev.irdl.arith.FloorDivSIOp;
import dev.irdl.arith.MaxNumFOp;
import dev.irdl.arith.MaxSIOp;
import dev.irdl.arith.MaxUIOp;
import dev.irdl.arith.MaximumFOp;
import dev.irdl.arith.MinNumFOp;
import dev.irdl.arith.MinSIOp;
import dev.irdl.arith.MinUIOp;
import dev.irdl.arith.MinimumFOp;
import dev.irdl.arith.MulExtendedOp;
import dev.irdl.arith.MulFOp;
import dev.irdl.arith.MulIOp;
import dev.irdl.arith.MulSIExtendedOp;
import dev.irdl.arith.MulUIExtendedOp;
import dev.irdl.arith.NegFOp;
import dev.irdl.arith.OrIOp;
import dev.irdl.arith.RemFOp;
import dev.irdl.arith.RemSIOp;
import dev.irdl.arith.RemUIOp;
import dev.irdl.arith.SelectOp;
import dev.irdl.arith.ShLIOp;
import dev.irdl.arith.ShRSIOp;
import dev.irdl.arith.ShRUIOp;
import dev.irdl.arith.SubFOp;
import dev.irdl.arith.SubIOp;
import dev.irdl.arith.XOrIOp;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.type.Floating;
import dev.irdl.jvm.internal.type.Integral;
import java.util.ArrayList;
import java.util.List;

/**
 * The arith dialect. Flags such as {@code nsw} and {@code fastmath} only permit, and are ignored.
 */
final class ArithEmitters {
  static final Emitters TABLE =
      new Emitters()
          .add(ConstantOp.class, Constants::emit)
          .integers(AddIOp.class, IntegerOperation.ADD)
          .integers(SubIOp.class, IntegerOperation.SUBTRACT)
          .integers(MulIOp.class, IntegerOperation.MULTIPLY)
          .integers(AndIOp.class, IntegerOperation.AND)
          .integers(OrIOp.class, IntegerOperation.OR)
          .integers(XOrIOp.class, IntegerOperation.XOR)
          .integers(ShLIOp.class, IntegerOperation.SHIFT_LEFT)
          .integers(ShRSIOp.class, IntegerOperation.SHIFT_RIGHT_SIGNED)
          .integers(ShRUIOp.class, IntegerOperation.SHIFT_RIGHT_UNSIGNED)
          .integers(DivSIOp.class, IntegerOperation.DIVIDE_SIGNED)
          .integers(DivUIOp.class, IntegerOperation.DIVIDE_UNSIGNED)
          .integers(RemSIOp.class, IntegerOperation.REMAINDER_SIGNED)
          .integers(RemUIOp.class, IntegerOperation.REMAINDER_UNSIGNED)
          .integers(CeilDivSIOp.class, IntegerOperation.CEILING_SIGNED)
          .integers(CeilDivUIOp.class, IntegerOperation.CEILING_UNSIGNED)
          .integers(FloorDivSIOp.class, IntegerOperation.FLOOR_SIGNED)
          .integers(MinSIOp.class, IntegerOperation.MIN_SIGNED)
          .integers(MinUIOp.class, IntegerOperation.MIN_UNSIGNED)
          .integers(MaxSIOp.class, IntegerOperation.MAX_SIGNED)
          .integers(MaxUIOp.class, IntegerOperation.MAX_UNSIGNED)
          .add(AddUIExtendedOp.class, ArithEmitters::addWithCarry)
          .add(MulSIExtendedOp.class, (op, body) -> multiplyInFull(op, Signedness.SIGNED, body))
          .add(MulUIExtendedOp.class, (op, body) -> multiplyInFull(op, Signedness.UNSIGNED, body))
          .floats(AddFOp.class, FloatOperation.ADD)
          .floats(SubFOp.class, FloatOperation.SUBTRACT)
          .floats(MulFOp.class, FloatOperation.MULTIPLY)
          .floats(DivFOp.class, FloatOperation.DIVIDE)
          .floats(RemFOp.class, FloatOperation.REMAINDER)
          .floats(MinimumFOp.class, FloatOperation.MINIMUM)
          .floats(MaximumFOp.class, FloatOperation.MAXIMUM)
          .floats(MinNumFOp.class, FloatOperation.MIN_NUMBER)
          .floats(MaxNumFOp.class, FloatOperation.MAX_NUMBER)
          .value(NegFOp.class, ArithEmitters::negate)
          .value(CmpIOp.class, (op, body) -> Comparisons.ofIntegers(op, op.predicate(), body))
          .value(CmpFOp.class, Comparisons::ofFloats)
          .add(SelectOp.class, ArithEmitters::choose)
          .add(dev.irdl.arith.CastOp.class, Casts::emit);

  private ArithEmitters() {}

  private static void addWithCarry(AddUIExtendedOp op, Body body) {
    Integral type = body.integral(op.sum());
    Expr lhs = body.get(op.lhs());
    body.set(op.sum(), type.apply(IADD, lhs, body.get(op.rhs())));
    body.set(op.overflow(), type.compare(body.get(op.sum()), IFLT, lhs, Signedness.UNSIGNED));
  }

  private static void multiplyInFull(MulExtendedOp op, Signedness signedness, Body body) {
    Integral type = body.integral(op.low());
    Expr lhs = body.get(op.lhs());
    Expr rhs = body.get(op.rhs());
    body.set(op.low(), type.apply(IMUL, lhs, rhs));
    if (type.width() == Long.SIZE) {
      Expr high = pure(Math.class, "multiplyHigh", long.class, lhs, rhs);
      Expr correction = plus(ifNegative(lhs, rhs), ifNegative(rhs, lhs));
      body.set(op.high(), signedness == Signedness.SIGNED ? high : plus(high, correction));
      return;
    }
    Integral twice = new Integral(Math.max(2 * type.width(), Integer.SIZE));
    Expr product =
        twice.apply(IMUL, type.resize(lhs, twice, signedness), type.resize(rhs, twice, signedness));
    Expr high = twice.shift(ISHR, product, twice.constant(type.width()));
    body.set(op.high(), twice.resize(high, type, signedness));
  }

  /** Returns a {@code long} if another is negative, and else zero. */
  private static Expr ifNegative(Expr tested, Expr value) {
    return arithmetic(IAND, arithmetic(ISHR, tested, Literal.of(Long.SIZE - 1)), value);
  }

  private static Expr negate(NegFOp op, Body body) {
    Floating type = body.floating(op.result());
    Expr value = body.get(op.operand());
    return type.isNative() ? arithmetic(INEG, value) : type.soft("negate", value);
  }

  private static void choose(SelectOp op, Body body) {
    Expr condition = body.integral(op.condition()).normalize(body.get(op.condition()));
    List<Expr> ifTrue = body.parts(op.trueValue());
    List<Expr> ifFalse = body.parts(op.falseValue());
    List<Expr> parts = new ArrayList<>();
    for (int i = 0; i < ifTrue.size(); i++) {
      parts.add(body.code().let(select(condition, ifTrue.get(i), ifFalse.get(i))));
    }
    body.setParts(op.result(), parts);
  }
}
