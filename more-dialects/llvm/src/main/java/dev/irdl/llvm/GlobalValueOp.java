package dev.irdl.llvm;

import static java.util.Objects.requireNonNull;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.attribute.UnnamedAddr;
import dev.irdl.llvm.attribute.Visibility;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.Effects;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.List;
import java.util.Optional;

/** A symbol that the linker sees, and whose address can be taken. */
@OpBase(traits = {Symbol.class, IsolatedFromAbove.class})
public abstract class GlobalValueOp extends Operation implements PartialSyntax {
  /** Its name. */
  @Property(name = "sym_name", storage = SymbolName.class)
  public abstract String name();

  /** How the linker treats it. */
  @Property(defaultValue = "external")
  public abstract Linkage linkage();

  /** Who sees it in a shared library. */
  @Property(name = "visibility_", defaultValue = "default")
  public abstract Visibility visibility();

  /** Whether its address matters. By default it does. */
  @Property(name = "unnamed_addr")
  public abstract Optional<UnnamedAddr> unnamedAddr();

  /** Whether it is sure to be defined in the same library or program. */
  @Property(name = "dso_local")
  public abstract boolean isDsoLocal();

  abstract void setUnnamedAddr(UnnamedAddr value);

  /** Returns the reference that means it within its symbol table. */
  public SymbolRefAttr reference() {
    return SymbolRefAttr.of(List.of(Symbol.nameOf(this).orElseThrow()));
  }

  /** Returns the type of its address, or nothing if that may be in any address space. */
  public Optional<Type> pointerType() {
    return Optional.empty();
  }

  @Override
  public void respell() {
    setUnnamedAddr(unnamedAddr().orElse(UnnamedAddr.NONE));
  }

  /**
   * An alias or an indirect function is defined here, so the linker can neither fill nor omit it.
   */
  void requireDefiningLinkage(Verification check) {
    check.require(
        linkage() != Linkage.APPENDING
            && linkage() != Linkage.COMMON
            && linkage() != Linkage.EXTERN_WEAK,
        "cannot have the linkage 'appending', 'common' or 'extern_weak'");
  }

  void requireDataType(Type type, Verification check) {
    check.require(
        LlvmTypes.isCompatibleKind(type) && !LlvmTypes.isAbstract(type),
        "cannot have the type %s",
        type);
  }

  /** Returns the type that an initializer gives, after checking that it only computes. */
  static Type verifyInitializer(Block block, Verification check) {
    for (Operation op : block) {
      // What is not defined here, such as a rare intrinsic, may well be pure.
      check.require(
          !op.getDefinition().isRegistered() || Effects.own(op).map(List::isEmpty).orElse(false),
          "cannot have '%s' in its initializer, since that may have an effect",
          op.getName());
    }
    Operation last = requireNonNull(block.getLast());
    check.require(last.getOperandCount() > 0, "needs an initializer that returns a value");
    return last.getOperand(0).getType();
  }
}
