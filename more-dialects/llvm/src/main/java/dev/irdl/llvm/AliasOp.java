package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Region;
import dev.irdl.llvm.type.PointerType;
import java.util.Optional;

/** Another name for an address that is computed from those of other symbols. */
@OpDef(
    name = "mlir.alias",
    format =
        """
        custom<Linkage>($linkage) ($visibility_^)? (`thread_local` $thread_local_^)?
        `` custom<UnnamedAddr>($unnamed_addr) $sym_name attr-dict `:` $alias_type $initializer
        """)
public abstract class AliasOp extends GlobalValueOp {
  /** The type of what lies at the address. */
  @Property(name = "alias_type")
  public abstract Type type();

  /** The ops that compute the address. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = ReturnOp.class)
  public abstract Region initializer();

  /** Whether each thread has its own. */
  @Property(name = "thread_local_")
  public abstract boolean isThreadLocal();

  @Override
  public Optional<Type> pointerType() {
    return Optional.ofNullable(initializer().getEntry().getLast())
        .filter(last -> last.getOperandCount() > 0)
        .map(last -> last.getOperand(0).getType());
  }

  @Override
  protected void verify(Verification check) {
    requireDataType(type(), check);
    requireDefiningLinkage(check);
    Type given = verifyInitializer(initializer().getEntry(), check);
    check.require(
        given instanceof PointerType, "needs an initializer that returns a pointer, not %s", given);
  }
}
