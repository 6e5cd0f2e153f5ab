package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.check.Range;
import dev.irdl.ir.Region;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.attribute.UnnamedAddr;
import dev.irdl.llvm.debug.DiGlobalVariableExpressionAttr;
import dev.irdl.llvm.internal.ConstantChecks;
import dev.irdl.llvm.type.ArrayType;
import dev.irdl.llvm.type.TargetExtType;
import java.util.List;
import java.util.Optional;

/** A global variable. With neither a value nor an initializer, it is defined elsewhere. */
@OpDef(
    name = "mlir.global",
    format =
        """
        custom<Linkage>($linkage) ($visibility_^)? (`thread_local` $thread_local_^)?
        `` custom<UnnamedAddr>($unnamed_addr) (`constant` $constant^)? $sym_name `(` ($value^)? `)`
        (`comdat` `(` $comdat^ `)`)?
        `` custom<Contents>(ref($value), attr-dict, $addr_space, $global_type, $initializer)
        """)
public abstract class GlobalOp extends GlobalValueOp implements InComdat {
  /** The type of its value. */
  @Property(name = "global_type")
  public abstract Type type();

  /** Its first value, if an attribute can state that. */
  @Property
  public abstract Optional<Attribute> value();

  /** The ops that compute its first value otherwise. */
  @RegionDef(maxBlocks = 1, terminator = ReturnOp.class)
  public abstract Region initializer();

  /** Whether it never changes. */
  @Property(name = "constant")
  public abstract boolean isConstant();

  /** Whether each thread has its own. */
  @Property(name = "thread_local_")
  public abstract boolean isThreadLocal();

  /** Whether something else may change it before the program starts. */
  @Property(name = "externally_initialized")
  public abstract boolean isExternallyInitialized();

  /** The address space that it lies in. */
  @Range(min = 0)
  @Property(name = "addr_space", defaultValue = "0")
  public abstract int addressSpace();

  /** The variables of the source that it holds. */
  @Property(name = "dbg_exprs")
  public abstract Optional<List<DiGlobalVariableExpressionAttr>> debugExpressions();

  /** More of LLVM's attributes, each a name or a pair of a name and a value. */
  @Property(name = "target_specific_attrs")
  public abstract Optional<ArrayAttr> targetAttributes();

  /** Inserts a private constant that holds a text in UTF-8, and a zero byte after it. */
  @Factory
  static GlobalOp cString(IrBuilder builder, String name, String text) {
    StringAttr bytes = StringAttr.of(text + "\0");
    return Llvm.mlirGlobalBuilder(name, ConstantChecks.typeOf(bytes))
        .value(bytes)
        .isConstant(true)
        .linkage(Linkage.PRIVATE)
        .unnamedAddr(UnnamedAddr.GLOBAL)
        .insert(builder);
  }

  @Override
  public Optional<Type> pointerType() {
    return Optional.of(Llvm.pointerType(addressSpace()));
  }

  @Override
  protected void verify(Verification check) {
    Type type = type();
    Attribute value = value().orElse(null);
    requireDataType(type, check);
    if (value instanceof StringAttr) {
      ConstantChecks.verify(value, type, check);
    }
    check.require(
        !(type instanceof TargetExtType target) || (target.canBeGlobal() && value == null),
        "cannot have the type %s%s",
        type,
        value == null ? "" : " and a value");
    check.require(
        linkage() != Linkage.COMMON || value == null || isZero(value),
        "is common, so its value must be zero");
    check.require(
        linkage() != Linkage.APPENDING || type instanceof ArrayType,
        "is appending, so it must be an array");
    long alignment = alignment().orElse(1L);
    check.require(
        Long.bitCount(alignment) == 1,
        "needs a power of two as its alignment, but has %s",
        alignment);
    if (!initializer().isEmpty()) {
      check.require(value == null, "cannot have both a value and an initializer");
      Type given = verifyInitializer(initializer().getEntry(), check);
      check.require(
          given.equals(type), "has the type %s, but its initializer returns %s", type, given);
    }
  }

  private static boolean isZero(Attribute value) {
    if (value instanceof DenseElementsAttr dense) {
      return dense.isSplat()
          ? isZero(dense.splatValue())
          : dense.elements().stream().allMatch(GlobalOp::isZero);
    }
    if (value instanceof ArrayAttr array) {
      return array.elements().stream().allMatch(GlobalOp::isZero);
    }
    return value instanceof IntegerAttr integer
        ? integer.isZero()
        : value instanceof FloatAttr real && real.value().isZero();
  }
}
