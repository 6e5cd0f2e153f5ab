package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.GepFlag;
import dev.irdl.llvm.type.ArrayType;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.llvm.type.PointerLike;
import dev.irdl.llvm.type.StructType;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.syntax.Slot;
import dev.irdl.syntax.TokenKind;
import dev.irdl.trait.Pure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Computes the address of a part of something, and reads no memory.
 *
 * <p>The first index counts whole elements from the base. Each further one steps into a struct, an
 * array or a vector.
 */
@OpDef(
    name = "getelementptr",
    traits = Pure.class,
    format =
        """
        ($noWrapFlags^)? $base `` custom<Indices>($dynamicIndices, $rawConstantIndices) attr-dict
        `:` functional-type(operands, results) `,` $elem_type
        """)
public abstract class GepOp extends Operation implements BufferView {
  /** Stands among the constant indices where the next dynamic one belongs. */
  public static final int DYNAMIC = Integer.MIN_VALUE;

  /** The address to start from. */
  @Operand
  @PointerLike
  public abstract Value base();

  /** The indices that are computed. */
  @Operand
  @IntegerLike
  public abstract List<Value> dynamicIndices();

  /** All indices, with {@link #DYNAMIC} for the computed ones. */
  @Property(name = "rawConstantIndices")
  public abstract List<Integer> constantIndices();

  /** The type of what the base points to. */
  @Property(name = "elem_type")
  public abstract Type elementType();

  /** What the computation promises. */
  @Property(name = "noWrapFlags", isNative = true)
  public abstract Set<GepFlag> flags();

  /** The address, or a vector of them if any operand is one. */
  @Result
  @PointerLike
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  static Type resultType(Type base, List<Type> dynamicIndices) {
    return dynamicIndices.stream()
        .filter(VectorType.class::isInstance)
        .findFirst()
        .map(vector -> ShapedType.sameShape(vector, ShapedType.elementTypeOrSelf(base)))
        .orElse(base);
  }

  /**
   * Starts the computation of an address from constant and computed indices.
   *
   * @throws InvalidIrException if a constant is {@link GepOp#DYNAMIC}
   */
  @Factory(value = "getelementptrBuilder")
  static GepOpBuilder builder(Type elementType, Value base, GepIndex... indices) {
    List<Value> dynamic = new ArrayList<>();
    List<Integer> constant = new ArrayList<>();
    for (GepIndex index : indices) {
      if (index instanceof GepIndex.Dynamic computed) {
        dynamic.add(computed.value());
      }
      constant.add(
          index instanceof GepIndex.Constant written ? requireConstant(written.value()) : DYNAMIC);
    }
    return Llvm.getelementptrBuilder(base, dynamic, constant, elementType);
  }

  /** Inserts the computation of an address from constant and computed indices. */
  @Factory(exclusive = true)
  static Value getelementptr(IrBuilder builder, Type elementType, Value base, GepIndex... indices) {
    return builder(elementType, base, indices).insert(builder).result();
  }

  /** Inserts the address of a field of the struct that a pointer points to. */
  @Factory
  static Value fieldAddress(IrBuilder builder, StructType struct, Value base, int field) {
    return builder(struct, base, GepIndex.of(0), GepIndex.of(field))
        .flags(GepFlag.INBOUNDS)
        .insert(builder)
        .result();
  }

  private static int requireConstant(long index) {
    if (index <= DYNAMIC || index > Integer.MAX_VALUE) {
      throw new InvalidIrException(
          "the index " + index + " is too large to be written in the op; pass it as a value");
    }
    return (int) index;
  }

  /** Returns all indices in order. */
  public List<GepIndex> indices() {
    List<GepIndex> all = new ArrayList<>();
    int next = 1;
    for (int index : constantIndices()) {
      all.add(index == DYNAMIC ? GepIndex.of(getOperand(next++)) : GepIndex.of(index));
    }
    return all;
  }

  @Override
  public Value viewed() {
    return base();
  }

  @Override
  protected void verify(Verification check) {
    List<Integer> indices = constantIndices();
    int marked = Collections.frequency(indices, DYNAMIC);
    check.require(
        marked == getOperandCount() - 1,
        "marks %s indices as dynamic, but has %s",
        marked,
        getOperandCount() - 1);
    Set<GepFlag> flags = flags();
    check.require(
        flags.contains(GepFlag.NUSW) || !flags.contains(GepFlag.INBOUNDS_FLAG),
        "cannot have 'inbounds_flag' by itself; write 'inbounds'");
    Type type = elementType();
    for (int i = 1; i < indices.size(); i++) {
      type = partOf(type, indices.get(i), check);
    }
  }

  private static Type partOf(Type type, int index, Verification check) {
    if (type instanceof StructType struct) {
      check.require(index != DYNAMIC, "needs a constant index into %s", type);
      check.require(
          index >= 0 && index < struct.fields().size(),
          "has the index %s, which is no field of %s",
          index,
          type);
      return struct.fields().get(index);
    }
    check.require(
        type instanceof ArrayType || type instanceof VectorType, "cannot index into %s", type);
    return type instanceof ArrayType array
        ? array.elementType()
        : ShapedType.elementTypeOrSelf(type);
  }

  @Parse("Indices")
  static void parseIndices(
      OpParser parser, Slot<List<OperandRef>> dynamic, Slot<List<Integer>> constant) {
    List<OperandRef> operands = new ArrayList<>();
    constant.set(
        parser.list(
            "[",
            "]",
            () -> {
              if (parser.peek() != TokenKind.VALUE) {
                return requireConstant(parser.integer());
              }
              operands.add(parser.operand());
              return DYNAMIC;
            }));
    dynamic.set(operands);
  }

  @Print("Indices")
  static void printIndices(OpPrinter printer, List<Value> dynamic, List<Integer> constant) {
    printer.print('[');
    int next = 0;
    for (int i = 0; i < constant.size(); i++) {
      printer.print(i == 0 ? "" : ", ");
      if (constant.get(i) == DYNAMIC) {
        printer.print(dynamic.get(next++));
      } else {
        printer.print((long) constant.get(i));
      }
    }
    printer.print(']');
  }
}
