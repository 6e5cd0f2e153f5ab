package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;

/** Calls any of LLVM's intrinsics by its name. */
@OpDef(
    name = "call_intrinsic",
    format =
        """
        $intrin `(` $operands `)` `` custom<Bundles>($bundles, type($bundles), $op_bundle_tags)
        attr-dict `:` custom<Signature>(type($operands), type($result), $arg_attrs, $res_attrs)
        """)
public abstract class CallIntrinsicOp extends AbstractCallOp implements HasFastMath {
  /** The name, which starts with {@code llvm.}. */
  @Property(name = "intrin")
  public abstract String intrinsic();

  @Override
  protected void verify(Verification check) {
    check.require(
        intrinsic().startsWith("llvm."),
        "needs a name that starts with 'llvm.', but has %s",
        StringAttr.of(intrinsic()));
  }
}
