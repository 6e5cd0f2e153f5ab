package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Calls.virtual;
import static dev.irdl.jvm.internal.code.Conditions.both;
import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Conditions.select;
import static dev.irdl.jvm.internal.code.Exprs.newArray;
import static dev.irdl.jvm.internal.code.Exprs.plus;
import static dev.irdl.jvm.internal.code.Exprs.setElement;
import static dev.irdl.jvm.internal.code.Exprs.toInt;
import static dev.irdl.jvm.internal.code.Exprs.toLong;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;

import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Value;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.runtime.Layouts;
import dev.irdl.jvm.internal.runtime.Memories;
import dev.irdl.jvm.internal.type.Integral;
import dev.irdl.jvm.internal.type.Memory;
import dev.irdl.jvm.internal.type.RankedMemRef;
import dev.irdl.jvm.internal.type.View;
import dev.irdl.memref.CollapseShapeOp;
import dev.irdl.memref.DimOp;
import dev.irdl.memref.ExpandShapeOp;
import dev.irdl.memref.ExtractStridedMetadataOp;
import dev.irdl.memref.ReinterpretCastOp;
import dev.irdl.memref.ReshapeOp;
import dev.irdl.memref.SubViewOp;
import dev.irdl.memref.TransposeOp;
import dev.irdl.memref.ViewOp;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The ops that make one memref from another. */
final class Views {
  private Views() {}

  static void subview(SubViewOp op, Body body) {
    Code code = body.code();
    View source = body.view(op.source());
    List<Expr> offsets = body.indices(op.offsets());
    List<Expr> extents = body.indices(op.sizes());
    List<Expr> steps = body.indices(op.strides());
    List<Long> shape = op.type().shape();
    Expr offset = source.offset();
    List<Expr> sizes = new ArrayList<>();
    List<Expr> strides = new ArrayList<>();
    for (int i = 0; i < source.rank(); i++) {
      Expr stride = source.strides().get(i);
      offset = View.sum(code, offset, View.product(code, offsets.get(i), stride));
      // Only dimensions of size 1 are dropped, and which of those makes no difference to an access.
      if (sizes.size() < shape.size() && op.staticSizes().get(i).equals(shape.get(sizes.size()))) {
        sizes.add(extents.get(i));
        strides.add(View.product(code, steps.get(i), stride));
      }
    }
    set(op.result(), new View(source.memory(), offset, sizes, strides), body);
  }

  static void reinterpret(ReinterpretCastOp op, Body body) {
    Expr offset = body.indices(op.offsets()).get(0);
    View view =
        new View(
            body.get(op.source()), offset, body.indices(op.sizes()), body.indices(op.strides()));
    set(op.result(), view, body);
  }

  static void transpose(TransposeOp op, Body body) {
    View source = body.view(op.source());
    List<Expr> sizes = new ArrayList<>();
    List<Expr> strides = new ArrayList<>();
    for (int i = 0; i < source.rank(); i++) {
      int from = op.permutation().map().dimPosition(i);
      sizes.add(source.sizes().get(from));
      strides.add(source.strides().get(from));
    }
    set(op.result(), new View(source.memory(), source.offset(), sizes, strides), body);
  }

  static void expand(ExpandShapeOp op, Body body) {
    View source = body.view(op.source());
    List<Expr> sizes = body.indices(op.resultShape());
    List<Expr> strides = new ArrayList<>();
    for (int group = 0; group < source.rank(); group++) {
      int end = strides.size() + op.reassociation().groupSizes().get(group);
      List<Expr> members = sizes.subList(strides.size(), end);
      strides.addAll(View.stridesOf(body.code(), members, source.strides().get(group)));
    }
    // What was of rank 0 has no groups.
    strides.addAll(Collections.nCopies(sizes.size() - strides.size(), Literal.of(1L)));
    set(op.result(), new View(source.memory(), source.offset(), sizes, strides), body);
  }

  static void collapse(CollapseShapeOp op, Body body) {
    Code code = body.code();
    View source = body.view(op.source());
    List<Expr> sizes = new ArrayList<>();
    List<Expr> strides = new ArrayList<>();
    int next = 0;
    for (int count : op.reassociation().groupSizes()) {
      Expr size = Literal.of(1L);
      Expr stride = size;
      // The stride is that of the innermost dimension which has more than one element.
      for (int i = 0; i < count; i++, next++) {
        Expr member = source.sizes().get(next);
        Expr counts = i == 0 ? Literal.of(true) : holds(member, IFNE, Literal.of(1L));
        size = View.product(code, size, member);
        stride = code.let(select(counts, source.strides().get(next), stride));
      }
      sizes.add(size);
      strides.add(stride);
    }
    set(op.result(), new View(source.memory(), source.offset(), sizes, strides), body);
  }

  static void reshape(ReshapeOp op, Body body) {
    Code code = body.code();
    Expr memory = body.get(op.source());
    if (op.result().getType() instanceof MemRefType type) {
      List<Expr> sizes = new ArrayList<>();
      for (int i = 0; i < type.rank(); i++) {
        sizes.add(sizeIn(op.shape(), Literal.of((long) i), body));
      }
      set(op.result(), View.rowMajor(code, memory, sizes), body);
      return;
    }
    Expr rank = body.view(op.shape()).sizes().get(0);
    Expr length =
        impure(Layouts.class, "checkSize", long.class, plus(plus(rank, rank), Literal.of(1L)));
    Expr layout = code.let(newArray(long.class, toInt(length)));
    Loop.upTo(rank, body)
        .emit(i -> code.evaluate(setElement(layout, toInt(i), sizeIn(op.shape(), i, body))));
    body.then(() -> code.evaluate(impure(Layouts.class, "setRowMajorStrides", void.class, layout)));
    body.setParts(op.result(), List.of(memory, layout));
  }

  private static Expr sizeIn(Value shape, Expr dimension, Body body) {
    Integral element = (Integral) body.ranked(shape).memory().element();
    Expr size = Access.at(shape, List.of(dimension), body).load().get(0);
    return body.code().let(element.resize(size, Integral.LONG, Signedness.SIGNED));
  }

  static void view(ViewOp op, Body body) {
    Code code = body.code();
    Memory memory = body.ranked(op.result()).memory();
    if (!memory.isBuffer()) {
      throw new Refusal("can view bytes only as numbers of 2 to 64 bits");
    }
    Expr bytes =
        impure(
            Memories.class,
            "slice",
            ByteBuffer.class,
            body.get(op.source()),
            body.get(op.byteShift()));
    Class<?> kind = memory.carrier();
    Expr elements =
        kind == ByteBuffer.class ? bytes : virtual(bytes, "as" + kind.getSimpleName(), kind);
    set(op.result(), View.rowMajor(code, code.let(elements), body.indices(op.resultShape())), body);
  }

  static void cast(Value source, Value result, Body body) {
    Code code = body.code();
    if (!(body.representation(result) instanceof RankedMemRef type)) {
      body.setParts(result, unranked(source, body));
    } else if (source.getType() instanceof MemRefType) {
      body.setParts(result, type.castPartsOf(code, body.view(source), Literal.of(true)));
    } else {
      int rank = ((MemRefType) result.getType()).rank();
      Expr layout = body.parts(source).get(1);
      List<Expr> entries = new ArrayList<>();
      for (int i = 0; i <= 2 * rank; i++) {
        entries.add(
            code.let(
                pure(Layouts.class, "entry", long.class, layout, Literal.of(rank), Literal.of(i))));
      }
      View view = View.ofLayout(body.get(source), entries);
      Expr valid =
          both(holds(rank(source, body), IFEQ, Literal.of((long) rank)), view.isAddressable(code));
      body.setParts(result, type.castPartsOf(code, view, valid));
    }
  }

  static void extractMetadata(ExtractStridedMetadataOp op, Body body) {
    View view = body.view(op.source());
    body.set(op.base(), view.memory());
    body.set(op.offset(), view.offset());
    body.setAll(op.sizes(), view.sizes());
    body.setAll(op.strides(), view.strides());
  }

  static Expr rank(Value memref, Body body) {
    return memref.getType() instanceof MemRefType type
        ? Literal.of((long) type.rank())
        : toLong(pure(Layouts.class, "rank", int.class, body.parts(memref).get(1)));
  }

  static Expr dim(DimOp op, Body body) {
    Expr index = body.get(op.index());
    Long known = Literal.integerOf(index);
    if (op.source().getType() instanceof MemRefType type
        && known != null
        && known >= 0
        && known < type.rank()) {
      return body.view(op.source()).sizes().get(known.intValue());
    }
    return pure(Layouts.class, "size", long.class, unranked(op.source(), body).get(1), index);
  }

  private static void set(Value result, View view, Body body) {
    body.setParts(result, body.ranked(result).checkedPartsOf(body.code(), view));
  }

  /** Returns the parts that a memref has as an unranked one. */
  static List<Expr> unranked(Value memref, Body body) {
    return memref.getType() instanceof MemRefType
        ? unranked(body.code(), body.view(memref))
        : body.parts(memref);
  }

  static List<Expr> unranked(Code code, View view) {
    return List.of(view.memory(), code.arrayOf(long.class, view.layout()));
  }
}
