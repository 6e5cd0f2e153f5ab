package dev.irdl.memref.internal;

import dev.irdl.attribute.Type;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.CastOp;
import dev.irdl.memref.MemRef;
import dev.irdl.rewrite.Rewriter;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rewrites that make and remove {@link CastOp}s around other ops. */
public final class CastPatterns {
  private CastPatterns() {}

  /** Returns the ranked memref that a value is a cast of, or null. */
  public static @Nullable Value rankedSourceOf(Value value) {
    return value.getDefiningOp() instanceof CastOp cast
            && cast.source().getType() instanceof MemRefType
        ? cast.source()
        : null;
  }

  /** Returns the source of a cast that only makes sizes, strides or the offset dynamic, or null. */
  public static @Nullable Value morePreciseSourceOf(Value value) {
    Value source = rankedSourceOf(value);
    if (source == null || !(value.getType() instanceof MemRefType vague)) {
      return null;
    }
    MemRefType precise = MemRefValues.typeOf(source);
    StridedLayoutAttr from = precise.strided().orElse(null);
    StridedLayoutAttr to = vague.strided().orElse(null);
    boolean forgets =
        from != null
            && to != null
            && Sizes.follows(vague.shape(), precise.shape())
            && Sizes.follows(to.strides(), from.strides())
            && Sizes.follows(List.of(to.offset()), List.of(from.offset()));
    return forgets ? source : null;
  }

  /** Makes one operand skip a cast, for an op that works alike on any sizes and layout. */
  public static boolean bypass(Operation op, int operand, Rewriter rewriter) {
    return setOperand(op, operand, rankedSourceOf(op.getOperand(operand)), rewriter);
  }

  /** Changes an operand, if there is a value to change it to. */
  public static boolean setOperand(
      Operation op, int operand, @Nullable Value value, Rewriter rewriter) {
    if (value == null || value.equals(op.getOperand(operand))) {
      return false;
    }
    rewriter.modify(op, () -> op.setOperand(operand, value));
    return true;
  }

  /** Makes the dimensions of an op's result static whose sizes, in a member, are constants. */
  public static boolean moveConstantSizesIntoType(Operation op, String sizes, Rewriter rewriter) {
    if (op.getOperandCount() == 0) {
      return false;
    }
    MemRefType old = MemRefValues.typeOf(op.getResult(0));
    List<Value> values = op.getOperands(sizes);
    IndexList shape = new IndexList(old.shape(), values).withConstantsFolded(size -> size >= 0);
    if (shape.values().size() == values.size()) {
      return false;
    }
    MemRefType type = old.withShape(shape.constants());
    Supplier<Value> create =
        () -> {
          Operation copy = op.clone();
          copy.setOperands(sizes, shape.values());
          copy.getResult(0).setType(type);
          return rewriter.insert(copy).getResult(0);
        };
    return replace(op, type, create, rewriter);
  }

  /**
   * Replaces an op with one that has a more precise type, and a cast back for its users. It does
   * nothing where no cast joins the two types, as when a constant contradicts the old one.
   */
  public static boolean replace(
      Operation op, MemRefType type, Supplier<Value> create, Rewriter rewriter) {
    Type old = op.getResult(0).getType();
    if (!CastOp.areCastCompatible(type, old)) {
      return false;
    }
    Value precise = create.get();
    rewriter.replace(op, type.equals(old) ? precise : MemRef.cast(rewriter, precise, old));
    return true;
  }
}
