package dev.irdl.jvm.internal.classfile;

import static dev.irdl.jvm.internal.code.Exprs.slotsOf;
import static org.objectweb.asm.Opcodes.DOUBLE;
import static org.objectweb.asm.Opcodes.FLOAT;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;
import static org.objectweb.asm.Opcodes.INTEGER;
import static org.objectweb.asm.Opcodes.LONG;
import static org.objectweb.asm.Opcodes.TOP;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Lifetimes;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.Statement;
import dev.irdl.jvm.internal.code.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Gives variables their slots, follows the operand stack, and writes the stack map frames.
 *
 * <p>A variable that lives across a mark keeps one slot and has a value before the first jump. So
 * all marks have the same frame, and nothing needs to be solved. Temporaries share the slots above.
 */
final class Frames {
  private final MethodVisitor out;
  private final Lifetimes lifetimes;
  private final int[] slots;
  private final List<Variable> unset = new ArrayList<>();

  /** What each slot holds now, or null. The second slot of a long or a double is null too. */
  private final List<@Nullable Class<?>> locals = new ArrayList<>();

  private final List<Class<?>> stack = new ArrayList<>();
  private final Deque<Integer> freeSingles = new ArrayDeque<>();
  private final Deque<Integer> freeDoubles = new ArrayDeque<>();
  private final int lasting;
  private int depth;
  private int maxDepth;
  private boolean localsChanged = true;
  private boolean frameIsDue;

  Frames(Routine routine, MethodVisitor out) {
    this.out = out;
    Code code = routine.code();
    lifetimes = new Lifetimes(code);
    slots = new int[code.variableCount()];
    Arrays.fill(slots, -1);
    if (!routine.isStatic()) {
      locals.add(null);
    }
    for (Variable parameter : code.parameters()) {
      locals.set(reserve(parameter), parameter.type());
    }
    List<Statement> statements = code.statements();
    int firstJump = 0;
    while (firstJump < statements.size() && statements.get(firstJump).targets().isEmpty()) {
      firstJump++;
    }
    for (Variable variable : lifetimes.variables()) {
      if (slots[variable.number()] < 0 && !lifetimes.isTemporary(variable)) {
        reserve(variable);
        if (lifetimes.first(variable) >= firstJump) {
          unset.add(variable);
        }
      }
    }
    lasting = locals.size();
  }

  private int reserve(Variable variable) {
    slots[variable.number()] = locals.size();
    for (int i = 0; i < slotsOf(variable.type()); i++) {
      locals.add(null);
    }
    return slots[variable.number()];
  }

  /** Returns the variables that must be given some value when the method starts. */
  List<Variable> unset() {
    return unset;
  }

  int slotToRead(Variable variable) {
    return slots[variable.number()];
  }

  int slotToWrite(Variable variable) {
    if (slots[variable.number()] < 0) {
      Integer free = freeSlotsFor(variable).poll();
      slots[variable.number()] = free == null ? reserve(variable) : free;
    }
    int slot = slots[variable.number()];
    localsChanged |= locals.set(slot, variable.type()) != variable.type();
    return slot;
  }

  /** Frees the slots of the temporaries that a statement is the last to use. */
  void release(Statement statement, int position) {
    statement.forEachVariable(
        variable -> {
          int slot = slots[variable.number()];
          if (slot >= lasting && lifetimes.last(variable) == position) {
            freeSlotsFor(variable).push(slot);
            slots[variable.number()] = -1;
          }
        });
  }

  private Deque<Integer> freeSlotsFor(Variable variable) {
    return slotsOf(variable.type()) == 1 ? freeSingles : freeDoubles;
  }

  void push(Class<?> type) {
    if (type != void.class) {
      stack.add(type);
      depth += slotsOf(type);
      maxDepth = Math.max(maxDepth, depth);
    }
  }

  void pop(int count) {
    for (int i = 0; i < count; i++) {
      depth -= slotsOf(stack.remove(stack.size() - 1));
    }
  }

  /** Notes a label within a statement, which every way to it reaches with the present locals. */
  void label(Label label) {
    out.visitLabel(label);
    frameIsDue = true;
  }

  /** Notes a label between statements, where no temporary is alive. */
  void mark(Label label) {
    for (int slot = lasting; slot < locals.size(); slot++) {
      localsChanged |= locals.set(slot, null) != null;
    }
    label(label);
  }

  /** Writes the frame that is due before an instruction. Labels at one place so share one. */
  void flush() {
    if (!frameIsDue) {
      return;
    }
    Object[] operands = stack.stream().map(Frames::verificationType).toArray();
    if (localsChanged || operands.length > 1) {
      List<Object> types = new ArrayList<>();
      for (int slot = 0; slot < locals.size(); ) {
        Class<?> type = locals.get(slot);
        types.add(type == null ? TOP : verificationType(type));
        slot += type == null ? 1 : slotsOf(type);
      }
      out.visitFrame(F_FULL, types.size(), types.toArray(), operands.length, operands);
    } else {
      out.visitFrame(operands.length == 0 ? F_SAME : F_SAME1, 0, null, operands.length, operands);
    }
    frameIsDue = false;
    localsChanged = false;
  }

  int maxStack() {
    return maxDepth;
  }

  int maxLocals() {
    return locals.size();
  }

  private static Object verificationType(Class<?> type) {
    if (!type.isPrimitive()) {
      return ClassFile.nameOf(type);
    }
    if (type == int.class) {
      return INTEGER;
    }
    if (type == long.class) {
      return LONG;
    }
    return type == float.class ? FLOAT : DOUBLE;
  }
}
