package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.AtomicKind;
import dev.irdl.llvm.attribute.AtomicOrdering;
import dev.irdl.llvm.internal.AtomicChecks;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.llvm.type.Pointer;
import java.util.List;

/** Updates a value in memory at once, and gives the old one. */
@OpDef(
    name = "atomicrmw",
    format =
        """
        (`volatile` $volatile_^)? $bin_op $address `,` $value (`syncscope` `(` $syncscope^ `)`)? $ordering
        attr-dict `:` qualified(type($address)) `,` type($value)
        """)
public abstract class AtomicRmwOp extends Operation implements MemoryAccess {
  @Var
  @interface T {}

  /** How the new value is computed. */
  @Property(name = "bin_op")
  public abstract AtomicKind kind();

  /** Where the value lies. */
  @Operand
  @Pointer
  public abstract Value address();

  /** The operand of the update. */
  @Operand
  @T
  public abstract Value value();

  /** How it is ordered among the accesses of other threads. */
  @Property
  public abstract AtomicOrdering ordering();

  /** The old value. */
  @Result
  @T
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    Type type = value().getType();
    if (kind() == AtomicKind.XCHG) {
      AtomicChecks.requireAtomicType(type, check);
    } else if (kind().takesFloats()) {
      check.require(
          LlvmTypes.isFloat(
              type instanceof VectorType vector && !vector.isScalable()
                  ? vector.elementType()
                  : type),
          "needs a float or a fixed vector of those, but has %s",
          type);
    } else {
      check.require(
          List.of(Types.I8, Types.I16, Types.I32, Types.I64).contains(type),
          "needs an i8, i16, i32 or i64, but has %s",
          type);
    }
    AtomicChecks.requireMonotonic(ordering(), check);
  }
}
