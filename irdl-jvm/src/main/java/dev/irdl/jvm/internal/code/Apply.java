package dev.irdl.jvm.internal.code;

import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.NEWARRAY;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An operator with its operands. */
public record Apply(Operator operator, Class<?> type, List<Expr> operands, boolean isPure, int size)
    implements Expr {
  /** Takes whether the operator itself is pure. */
  public static Apply of(Operator operator, Class<?> type, boolean pure, List<Expr> operands) {
    boolean allPure = pure;
    int size = sizeOf(operator);
    for (int i = 0; i < operands.size(); i++) {
      allPure &= operands.get(i).isPure();
      size += operands.get(i).size();
    }
    return new Apply(operator, Exprs.onStack(type), operands, allPure, size);
  }

  private static int sizeOf(Operator operator) {
    if (operator instanceof Operator.Instruction instruction) {
      return instruction.opcode() < NEWARRAY ? 1 : 3;
    }
    return operator instanceof Operator.Comparison || operator instanceof Operator.Logic ? 9 : 5;
  }

  public boolean is(int opcode) {
    return operator instanceof Operator.Instruction instruction && instruction.opcode() == opcode;
  }

  public Expr operand(int index) {
    return operands.get(index);
  }

  /** A widened {@code int} stays in sight, so that its users can narrow it again for nothing. */
  @Override
  public boolean isAtom() {
    return is(I2L) ? operand(0).isAtom() : operator instanceof StaticField && operands.isEmpty();
  }

  @Override
  public void forEachVariable(Consumer<Variable> action) {
    for (int i = 0; i < operands.size(); i++) {
      operands.get(i).forEachVariable(action);
    }
  }

  @Override
  public Expr substitute(Function<Variable, Expr> replacement) {
    Expr[] replaced = new Expr[operands.size()];
    for (int i = 0; i < replaced.length; i++) {
      replaced[i] = operands.get(i).substitute(replacement);
    }
    return of(operator, type, isPure, List.of(replaced));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Apply that
        && operator.equals(that.operator)
        && type == that.type
        && operands.equals(that.operands);
  }

  @Override
  public int hashCode() {
    return 31 * operator.hashCode() + operands.hashCode();
  }
}
