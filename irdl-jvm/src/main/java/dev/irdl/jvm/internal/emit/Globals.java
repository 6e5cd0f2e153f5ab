package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Exprs.asObject;
import static dev.irdl.jvm.internal.code.Exprs.newArray;
import static dev.irdl.jvm.internal.code.Exprs.text;
import static dev.irdl.jvm.internal.code.Exprs.toInt;
import static java.lang.invoke.MethodType.methodType;
import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.DenseResourceElementsAttr;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.runtime.Memories;
import dev.irdl.jvm.internal.type.Integral;
import dev.irdl.jvm.internal.type.Memory;
import dev.irdl.jvm.internal.type.RankedMemRef;
import dev.irdl.jvm.internal.type.View;
import dev.irdl.memref.GlobalOp;
import java.util.List;

/** The memory of globals, which is made and filled when the program is loaded. */
final class Globals {
  /** As many bytes as one string constant is sure to hold. */
  private static final int CHUNK_BYTES = 16_384;

  private Globals() {}

  /** Returns an atom for a global's memory. An error goes to the program. */
  static Expr define(GlobalOp op, Program program) {
    RankedMemRef type = (RankedMemRef) program.types().of(op.type());
    Routine routine =
        program.unit().routine(op.name(), methodType(type.memory().carrier()), op.getLocation());
    routine.code().locateAt(op);
    try {
      routine.code().leave(create(op, type, routine.code()));
    } catch (Refusal refusal) {
      program.refuse(op, refusal);
    }
    return program.unit().constant(routine.call(List.of()));
  }

  private static Expr create(GlobalOp op, RankedMemRef type, Code code) {
    Attribute initial =
        op.initialValue()
            .orElseThrow(
                () -> new Refusal("is only declared; give it a value, or make it 'uninitialized'"));
    if (initial instanceof UnitAttr || op.type().shape().contains(0L)) {
      return Allocations.allocate(code, type, List.of()).get(0);
    }
    DenseElementsAttr elements = denseOf(initial);
    Memory memory = type.memory();
    Memory plain = new Memory(memory.element(), false);
    List<Expr> sizes = op.type().shape().stream().<Expr>map(Literal::of).toList();
    View dense = View.rowMajor(code, Literal.NOTHING, sizes);
    Allocations.refuseIfTooLarge(code, dense);
    Expr array = code.let(newArray(memory.storage(), toInt(dense.count(code))));
    fill(code, plain, array, elements.scalars());
    if (elements.isSplat()) {
      code.evaluate(impure(Memories.class, "spread", void.class, asObject(array)));
    }
    Expr rows = code.let(memory.wrap(array));
    if (op.type().hasIdentityLayout()) {
      return rows;
    }
    View view = type.view(code, Allocations.allocate(code, type, List.of()));
    Copies.copy(
        code,
        Views.unranked(code, View.rowMajor(code, rows, view.sizes())),
        Views.unranked(code, view));
    return view.memory();
  }

  private static DenseElementsAttr denseOf(Attribute initial) {
    Attribute data =
        initial instanceof DenseResourceElementsAttr resource
            ? resource.toDense().orElse(null)
            : initial;
    if (data instanceof DenseElementsAttr dense) {
      return dense;
    }
    throw new Refusal("needs a dense initial value, or a resource whose data is present");
  }

  private static void fill(Code code, Memory memory, Expr array, PackedScalars scalars) {
    if (!memory.storage().isPrimitive()) {
      for (int i = 0; i < scalars.size(); i++) {
        Expr number = Constants.of(requireNonNull(Scalar.from(scalars.get(i))));
        memory.write(code, array, Literal.of(i), number);
      }
      return;
    }
    Integral bits = new Integral(Types.bitWidth(scalars.type()));
    int stride = Math.max(1, Integer.highestOneBit(2 * bits.width() - 1) / Byte.SIZE);
    for (int start = 0; start < scalars.size(); ) {
      StringBuilder bytes = new StringBuilder();
      int end = (int) Math.min(scalars.size(), (long) start + CHUNK_BYTES / stride);
      for (int i = start; i < end; i++) {
        long value = bits.wrap(scalars.getBits(i));
        for (int shift = 0; shift < stride * Byte.SIZE; shift += Byte.SIZE) {
          bytes.append((char) (value >> shift & 0xFF));
        }
      }
      code.evaluate(
          impure(
              Memories.class,
              "decode",
              void.class,
              asObject(array),
              Literal.of(start),
              text(bytes.toString())));
      start = end;
    }
  }
}
