package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.llvm.type.TargetExtType;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.VariableSlot;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Reserves memory on the stack until the function returns. */
@OpDef(
    name = "alloca",
    format =
        "(`inalloca` $inalloca^)? $count `x` $elem_type attr-dict `:` functional-type(operands, results)")
public abstract class AllocaOp extends Operation implements HasEffects, VariableSlot {
  /** The number of elements. */
  @Operand
  @SignlessInteger
  public abstract Value count();

  /** The type of each. */
  @Property(name = "elem_type")
  public abstract Type elementType();

  /** The number of bytes that the address is a multiple of, or zero if the type decides. */
  @Property(defaultValue = "0", storeDefault = false)
  public abstract long alignment();

  /** Whether the memory holds the arguments of a call. */
  @Property
  public abstract boolean inalloca();

  /** The address. */
  @Result
  @Pointer
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  static Type usualPointer() {
    return Llvm.pointerType();
  }

  /** Inserts the reservation of one value, and the constant that counts it. */
  @Factory
  static Value alloca(IrBuilder builder, Type type) {
    return Llvm.alloca(builder, Llvm.constant(builder, 1, Types.I32), type);
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.allocate(result()));
  }

  @Override
  public Optional<Type> slotType() {
    boolean isSingle =
        ConstantLike.valueOf(count()) instanceof IntegerAttr number
            && number.unsignedValue().equals(BigInteger.ONE);
    return isSingle && LlvmTypes.isLoadable(elementType())
        ? Optional.of(elementType())
        : Optional.empty();
  }

  @Override
  public Optional<Operation> createUnsetValue() {
    return Optional.of(Llvm.mlirUndefBuilder(elementType()).build());
  }

  @Override
  protected void verify(Verification check) {
    check.require(
        !(elementType() instanceof TargetExtType target) || target.fitsInMemory(),
        "cannot put %s on the stack",
        elementType());
  }
}
