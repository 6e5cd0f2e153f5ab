package dev.irdl.jvm.internal.emit;

import dev.irdl.builtin.UnrealizedConversionCastOp;
import dev.irdl.jvm.internal.type.Single;

/** The builtin dialect. */
final class BuiltinEmitters {
  static final Emitters TABLE =
      new Emitters().add(UnrealizedConversionCastOp.class, BuiltinEmitters::convert);

  private BuiltinEmitters() {}

  /** A cast runs if Java would see no difference, as between {@code si32} and {@code i32}. */
  private static void convert(UnrealizedConversionCastOp op, Body body) {
    if (op.inputs().size() != 1
        || op.outputs().size() != 1
        || !(body.representation(op.getOperand(0)) instanceof Single from)
        || !(body.representation(op.getResult(0)) instanceof Single to)
        || from.storage() != to.storage()
        || from.javaTypes().isEmpty()
        || to.javaTypes().isEmpty()) {
      throw new Refusal("can run only between two types that have the same Java type");
    }
    body.set(op.getResult(0), to.normalize(body.operand(op, 0)));
  }
}
