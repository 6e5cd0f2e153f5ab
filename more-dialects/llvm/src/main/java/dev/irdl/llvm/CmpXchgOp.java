package dev.irdl.llvm;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.AtomicOrdering;
import dev.irdl.llvm.internal.AtomicChecks;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.llvm.type.PointerType;

/** Replaces a value in memory at once, if it is the expected one. */
@OpDef(
    name = "cmpxchg",
    format =
        """
        (`weak` $weak^)? (`volatile` $volatile_^)? $address `,` $expected `,` $value
        (`syncscope` `(` $syncscope^ `)`)? $success_ordering $failure_ordering
        attr-dict `:` qualified(type($address)) `,` type($value)
        """)
public abstract class CmpXchgOp extends Operation implements MemoryAccess {
  @Var
  @AnyOf({SignlessInteger.class, PointerType.class})
  @interface T {}

  /** Where the value lies. */
  @Operand
  @Pointer
  public abstract Value address();

  /** What must be there. */
  @Operand
  @T
  public abstract Value expected();

  /** What takes its place. */
  @Operand
  @T
  public abstract Value value();

  /** The ordering if it writes. */
  @Property(name = "success_ordering")
  public abstract AtomicOrdering successOrdering();

  /** The ordering if it only reads. */
  @Property(name = "failure_ordering")
  public abstract AtomicOrdering failureOrdering();

  /** Whether it may fail although the values are equal. */
  @Property(name = "weak")
  public abstract boolean isWeak();

  /** A struct of the old value, and of whether that was replaced. */
  @Result
  public abstract Value result();

  @Infer("result")
  static Type resultType(Type value) {
    return Llvm.structType(value, Types.I1);
  }

  @Override
  protected void verify(Verification check) {
    AtomicChecks.requireAtomicType(value().getType(), check);
    AtomicChecks.requireMonotonic(successOrdering(), check);
    AtomicChecks.requireMonotonic(failureOrdering(), check);
    AtomicChecks.refuse(failureOrdering(), check, AtomicOrdering.RELEASE, AtomicOrdering.ACQ_REL);
  }
}
