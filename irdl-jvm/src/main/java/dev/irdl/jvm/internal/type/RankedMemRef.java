package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Conditions.both;
import static dev.irdl.jvm.internal.code.Conditions.either;
import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Conditions.select;
import static dev.irdl.jvm.internal.code.Exprs.instruction;
import static dev.irdl.jvm.internal.code.Exprs.text;
import static dev.irdl.jvm.internal.code.Exprs.toLong;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLE;

import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.runtime.Layouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A memref is its memory, and a {@code long} for each {@code ?} of its type in the order of the
 * text. Java passes just an array if the length of that tells the rest.
 */
public final class RankedMemRef implements Representation {
  private final MemRefType type;
  private final Memory memory;
  private final boolean isRowMajor;

  /** The sizes, and unless they follow from those, the strides and the offset. */
  private final List<Long> stated;

  private final List<Class<?>> carriers = new ArrayList<>();

  RankedMemRef(MemRefType type, StridedLayoutAttr layout, Memory memory) {
    this.type = type;
    this.memory = memory;
    isRowMajor = type.hasIdentityLayout();
    stated = new ArrayList<>(type.shape());
    if (!isRowMajor) {
      stated.addAll(layout.strides());
      stated.add(layout.offset());
    }
    carriers.add(memory.carrier());
    carriers.addAll(
        Collections.nCopies(Collections.frequency(stated, ShapedType.DYNAMIC), long.class));
  }

  public Memory memory() {
    return memory;
  }

  @Override
  public List<Class<?>> carriers() {
    return carriers;
  }

  public View view(Code code, List<Expr> parts) {
    List<Expr> layout = new ArrayList<>(stated.size());
    int next = 1;
    for (long entry : stated) {
      layout.add(entry == ShapedType.DYNAMIC ? parts.get(next++) : Literal.of(entry));
    }
    return isRowMajor
        ? View.rowMajor(code, parts.get(0), layout)
        : View.ofLayout(parts.get(0), layout);
  }

  /** Returns the parts for a view that is known to be of this type, and addressable. */
  public List<Expr> partsOf(View view) {
    List<Expr> layout = view.layout();
    List<Expr> parts = new ArrayList<>(List.of(view.memory()));
    for (int i = 0; i < stated.size(); i++) {
      if (stated.get(i) == ShapedType.DYNAMIC) {
        parts.add(layout.get(i));
      }
    }
    return parts;
  }

  /** Returns the parts for any view. What the type states outranks what the view has. */
  public List<Expr> checkedPartsOf(Code code, View view) {
    List<Expr> parts = partsOf(view);
    return emptyUnless(code, view(code, parts).isAddressable(code), parts);
  }

  /** Returns the parts for an addressable view, whose memory is empty if it is not of this type. */
  public List<Expr> castPartsOf(Code code, View view, Expr valid) {
    List<Expr> parts = partsOf(view);
    View claimed = view(code, parts);
    Expr same = code.let(both(valid, holds(view.offset(), IFEQ, claimed.offset())));
    for (int i = 0; i < view.rank(); i++) {
      Expr size = view.sizes().get(i);
      Expr sameStride =
          either(
              holds(view.strides().get(i), IFEQ, claimed.strides().get(i)),
              holds(size, IFLE, Literal.of(1L)));
      same = code.let(both(same, both(holds(size, IFEQ, claimed.sizes().get(i)), sameStride)));
    }
    return emptyUnless(code, same, parts);
  }

  private List<Expr> emptyUnless(Code code, Expr valid, List<Expr> parts) {
    List<Expr> guarded = new ArrayList<>(parts);
    guarded.set(0, code.let(select(valid, parts.get(0), memory.empty())));
    return guarded;
  }

  @Override
  public List<Expr> arbitrary(Code code) {
    List<Expr> parts = new ArrayList<>(Collections.nCopies(carriers.size(), Literal.of(0L)));
    parts.set(0, code.let(memory.empty()));
    return parts;
  }

  private boolean isJustAnArray() {
    return isRowMajor && carriers.size() <= 2;
  }

  @Override
  public List<JavaType> javaTypes() {
    List<JavaType> types = new ArrayList<>(memory.javaTypes());
    if (!types.isEmpty() && !isJustAnArray()) {
      types.addAll(Collections.nCopies(carriers.size() - 1, JavaType.of(long.class)));
    }
    return types;
  }

  @Override
  public List<Expr> fromJava(Code code, List<Expr> passed) {
    Expr length = code.let(instruction(ARRAYLENGTH, int.class, false, passed.get(0)));
    List<Expr> parts = new ArrayList<>(passed);
    parts.set(0, code.let(memory.wrap(passed.get(0))));
    if (!isJustAnArray()) {
      return checkedPartsOf(code, view(code, parts));
    }
    long count =
        stated.stream().filter(size -> size != ShapedType.DYNAMIC).reduce(1L, Layouts::multiply);
    Expr[] arguments = {length, Literal.of(count), text(type.toString())};
    if (type.hasStaticShape()) {
      code.evaluate(impure(Layouts.class, "checkLength", void.class, arguments));
    } else {
      parts.add(
          code.let(
              count == 1
                  ? toLong(length)
                  : impure(Layouts.class, "sizeFor", long.class, arguments)));
    }
    return parts;
  }

  @Override
  public List<Expr> toJava(Code code, List<Expr> parts) {
    if (isJustAnArray()) {
      return List.of(code.let(memory.toArray(parts.get(0), view(code, parts).count(code))));
    }
    List<Expr> passed = new ArrayList<>(parts);
    passed.set(0, code.let(memory.toArray(parts.get(0))));
    return passed;
  }

  @Override
  public void afterCall(Code code, List<Expr> parts, List<Expr> passed) {
    Memory.writeBack(code, passed.get(0), parts.get(0));
  }
}
