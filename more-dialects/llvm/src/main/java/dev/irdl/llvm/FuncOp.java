package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.function.FunctionChecks;
import dev.irdl.builtin.function.FunctionSyntax;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.CallingConvention;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.debug.DiSubprogramAttr;
import dev.irdl.llvm.internal.FuncSyntax;
import dev.irdl.llvm.internal.Inlining;
import dev.irdl.llvm.type.FuncType;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.FunctionLike;
import java.util.List;
import java.util.Optional;

/** A function. Without a body it declares one that is defined elsewhere. */
@OpDef(name = "func", traits = AllocationScope.class)
public abstract class FuncOp extends GlobalValueOp
    implements FunctionLike, InComdat, HasCallAttributes, HasCallHints, HasCodegenOptions {
  /** The types of the result and the parameters. */
  @Property(name = "function_type")
  public abstract FuncType type();

  /** The blocks, of which the first takes the parameters. A declaration has none. */
  @Override
  public abstract Region body();

  /** How it is called. */
  @Property(name = "CConv", defaultValue = "ccc")
  public abstract CallingConvention convention();

  /** Who may refer to it within the IR, which is unrelated to its linkage. */
  @Property(name = "sym_visibility")
  public abstract Optional<String> symbolVisibility();

  /** The function that decides which landing pad an exception stops at. */
  @Property(storage = FlatSymbolRef.class)
  public abstract Optional<String> personality();

  /** More of LLVM's attributes, each a name or a pair of a name and a value. */
  @Property
  public abstract Optional<ArrayAttr> passthrough();

  /** Changes the stated type, and leaves the body as it is. */
  public abstract void setType(FuncType type);

  /** Inserts the declaration of a function that is defined elsewhere. */
  @Factory
  static FuncOp declare(IrBuilder builder, String name, FuncType type) {
    return Llvm.func(builder, name, type);
  }

  /** Returns whether the function has no body. */
  public boolean isDeclaration() {
    return body().isEmpty();
  }

  /** Returns the debug information that its location is fused with. */
  public Optional<DiSubprogramAttr> subprogram() {
    return getLocation() instanceof FusedLocation fused
            && fused.metadata().orElse(null) instanceof DiSubprogramAttr found
        ? Optional.of(found)
        : Optional.empty();
  }

  @Override
  public FunctionType functionType() {
    return FunctionType.of(type().parameterTypes(), type().results());
  }

  @Override
  public void setFunctionType(FunctionType type) {
    setType(FuncSyntax.typeOf(type, isVariadic()));
  }

  @Override
  public boolean acceptsFunctionType(FunctionType type) {
    return FuncSyntax.canExpress(type);
  }

  @Override
  public boolean isVariadic() {
    return type().isVariadic();
  }

  @Override
  public boolean runsAsCalled() {
    return !linkage().isInterposable() && !Inlining.copiesArguments(argumentAttributes());
  }

  @Override
  public boolean allowsInlining() {
    return Inlining.allows(this);
  }

  @Override
  public Optional<Operation> createJump(Block target, List<Value> arguments) {
    return Optional.of(Llvm.brBuilder(target, arguments).build());
  }

  @Override
  protected void verify(Verification check) {
    FunctionChecks.verifySignature(this, check);
    check.require(linkage() != Linkage.COMMON, "cannot have the linkage 'common'");
    if (isDeclaration()) {
      check.require(
          linkage() == Linkage.EXTERNAL || linkage() == Linkage.EXTERN_WEAK,
          "has no body, so its linkage must be 'external' or 'extern_weak'");
      return;
    }
    check.require(!noInline() || !alwaysInline(), "cannot be both 'no_inline' and 'always_inline'");
    check.require(
        noInline() || !optimizeNone(), "is 'optimize_none', so it must be 'no_inline' too");
    for (Type parameter : type().parameterTypes()) {
      check.require(
          LlvmTypes.isCompatible(parameter), "takes %s, which LLVM does not have", parameter);
    }
  }

  @Override
  public void respell() {
    super.respell();
    FunctionSyntax.respell(this);
  }

  @Parse
  static FuncOp parse(OpParser parser) {
    return FuncSyntax.parse(parser);
  }

  @Print
  void print(OpPrinter printer) {
    FuncSyntax.print(printer, this);
  }
}
