package dev.irdl.jvm.internal.emit;

import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.memref.GlobalOp;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds, before any code is written, each op and each type that has no way to run. */
final class Preflight {
  private final Program program;
  private final Set<Type> checkedTypes = new HashSet<>();

  Preflight(Program program) {
    this.program = program;
  }

  /** Checks an op of the module, and all within it. */
  void check(Operation member) {
    if (member instanceof GlobalOp global) {
      checkType(global.type(), global);
    } else if (member instanceof FuncOp function) {
      if (!function.isDeclaration()) {
        checkType(function.functionType(), function);
        checkBody(function);
      }
    } else {
      refuse(member, "cannot run here: a program is made of func.func and memref.global ops");
    }
  }

  private void checkBody(FuncOp function) {
    for (Operation op = function; op != null; ) {
      boolean runs = op.equals(function) || checkOp(op);
      for (int i = 0; runs && i < op.getRegionCount(); i++) {
        for (Block block : op.getRegion(i)) {
          for (Value argument : block.getArguments()) {
            checkType(argument.getType(), op);
          }
        }
      }
      op = runs ? Walk.next(op, function) : Walk.skip(op, function);
    }
  }

  private boolean checkOp(Operation op) {
    if (program.host().runs(op)) {
      if (op.getRegionCount() > 0 || op.hasTrait(Terminator.class)) {
        refuse(op, "cannot run as a Java method, since it has regions or ends a block");
        return false;
      }
    } else if (Emitters.find(op) == null) {
      refuse(op, "has no way to run; lower it, or name its Java method with JvmCompiler.running");
      return false;
    }
    for (int i = 0; i < op.getResultCount(); i++) {
      checkType(op.getResult(i).getType(), op);
    }
    if (op.getName().equals("memref.view")) {
      program.types().allowViewsAs(((MemRefType) op.getResult(0).getType()).elementType());
    }
    return true;
  }

  /** Reports a type only where it is first met. */
  private void checkType(Type type, Operation user) {
    if (checkedTypes.contains(type)) {
      return;
    }
    Deque<Type> pending = new ArrayDeque<>(List.of(type));
    while (!pending.isEmpty()) {
      Type next = pending.pop();
      if (!checkedTypes.add(next)) {
        continue;
      }
      if (next instanceof FunctionType function) {
        pending.addAll(function.inputs());
        pending.addAll(function.results());
      } else if (program.types().find(next).isEmpty()) {
        refuse(user, "uses the type " + next + ", which has no way to run; " + adviceFor(next));
      }
    }
  }

  private static String adviceFor(Type type) {
    if (type instanceof MemRefType memref && memref.strided().isEmpty()) {
      return "give it a strided layout";
    }
    Type inner = type instanceof BaseMemRefType memref ? memref.elementType() : type;
    return inner instanceof ShapedType
        ? "lower it to memrefs of numbers"
        : "lower it, or give " + inner + " a class with JvmCompiler.mapping";
  }

  private void refuse(Operation op, String reason) {
    program.refuse(op, new Refusal(reason));
  }
}
