package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;
import java.util.Optional;

/** An op that makes a new buffer, whose elements start out undefined. */
@OpBase(format = "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)")
public abstract class AllocationOp extends Operation
    implements HasEffects, NamesResults, HasResultShape {
  AllocationOp() {}

  /** One size for each dynamic dimension. */
  @Operand
  @Index
  public abstract List<Value> dynamicSizes();

  /** One value for each symbol of the layout. */
  @Operand
  @Index
  public abstract List<Value> symbolOperands();

  /** The number of bytes that the buffer's address is a multiple of. */
  @Property
  @Alignment
  public abstract Optional<Long> alignment();

  /** The new buffer. */
  @Result
  @Base(MemRefType.class)
  public abstract Value memref();

  /** Returns the type of the buffer. */
  public MemRefType type() {
    return MemRefValues.typeOf(memref());
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(type().shape(), dynamicSizes());
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.allocate(memref()));
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireSizeForEachDynamicDim(memref(), dynamicSizes().size(), check);
    int symbols = type().hasIdentityLayout() ? 0 : type().layout().orElseThrow().symbolCount();
    if (symbolOperands().size() != symbols) {
      throw check.error(
          "needs one value for each symbol in the layout of %s, which makes %s, but has %s",
          type(), symbols, symbolOperands().size());
    }
  }

  @Canonicalize
  boolean moveConstantSizesIntoType(Rewriter rewriter) {
    return CastPatterns.moveConstantSizesIntoType(this, "dynamicSizes", rewriter);
  }

  @Canonicalize
  boolean eraseIfNeverRead(Rewriter rewriter) {
    if (!eraseUsersIfNeverRead(memref(), rewriter)) {
      return false;
    }
    rewriter.erase(this);
    return true;
  }

  /** Erases all users of a new buffer, if they only write to it and free it. */
  static boolean eraseUsersIfNeverRead(Value buffer, Rewriter rewriter) {
    for (Use use = buffer.getFirstUse(); use != null; use = use.getNextUse()) {
      Operation user = use.getOwner();
      boolean writes = user instanceof StoreOp store && !store.value().equals(buffer);
      if (!writes && !(user instanceof DeallocOp)) {
        return false;
      }
    }
    buffer.getUsers().forEach(rewriter::erase);
    return true;
  }
}
