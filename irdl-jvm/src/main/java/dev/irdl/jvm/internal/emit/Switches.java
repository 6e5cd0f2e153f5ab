package dev.irdl.jvm.internal.emit;

import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;

import dev.irdl.attribute.Type;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.type.Integral;
import java.math.BigInteger;
import java.util.Map;
import java.util.TreeMap;

/** Jumps by the value of an integer of any width. */
final class Switches {
  private Switches() {}

  /** Takes an atom, and the target for each signed value. */
  static void emit(
      Expr selector, Type type, Map<BigInteger, Target> cases, Target otherwise, Body body) {
    Code code = body.code();
    Integral integral = (Integral) body.program().types().of(type);
    TreeMap<Integer, Target> small = new TreeMap<>();
    cases.forEach(
        (value, target) -> {
          if (value.bitLength() < Integer.SIZE) {
            small.put(value.intValue(), target);
          } else {
            Expr key = body.program().constant(Scalar.of(type, value));
            code.jumpIf(integral.compare(selector, IFEQ, key, Signedness.SIGNED), target);
          }
        });
    Expr low = code.let(integral.resize(selector, Integral.INT, Signedness.SIGNED));
    if (integral.width() > Integer.SIZE) {
      Expr extended = code.let(Integral.INT.resize(low, integral, Signedness.SIGNED));
      code.jumpIf(integral.compare(selector, IFNE, extended, Signedness.SIGNED), otherwise);
    }
    code.switchOn(low, small, otherwise);
  }
}
