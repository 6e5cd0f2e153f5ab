package dev.irdl.func;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.DefaultDialect;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.function.FunctionChecks;
import dev.irdl.builtin.function.FunctionHeader;
import dev.irdl.builtin.function.FunctionSyntax;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.Symbol;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.List;
import java.util.Optional;

/** A named function. Without a body it declares one that is defined elsewhere. */
@OpDef(
    name = "func",
    traits = {IsolatedFromAbove.class, Symbol.class, AllocationScope.class})
@DefaultDialect("func")
public abstract class FuncOp extends Operation implements FunctionLike, PartialSyntax {
  private static final String FUNCTION_TYPE = "function_type";
  private static final FunctionSyntax SYNTAX = FunctionSyntax.of(FUNCTION_TYPE);

  /** The name by which it is called. */
  @Property(name = Symbol.NAME, storage = SymbolName.class)
  public abstract String name();

  /** The types of the parameters and the results. */
  @Override
  @Property(name = FUNCTION_TYPE)
  public abstract FunctionType functionType();

  /** Who may refer to it. By default anyone may. */
  @Property(name = Symbol.VISIBILITY)
  public abstract Optional<String> visibility();

  /** One dictionary for each parameter. */
  @Property(name = ARGUMENT_ATTRIBUTES)
  public abstract Optional<List<DictionaryAttr>> argumentAttributes();

  /** One dictionary for each result. */
  @Property(name = RESULT_ATTRIBUTES)
  public abstract Optional<List<DictionaryAttr>> resultAttributes();

  /** Whether calls to it must stay calls. */
  @Property(name = "no_inline")
  public abstract boolean noInline();

  /** The blocks, of which the first takes the parameters. A declaration has none. */
  @Override
  public abstract Region body();

  @Override
  public abstract void setFunctionType(FunctionType type);

  /** Inserts the private declaration of a function that is defined elsewhere. */
  @Factory
  static FuncOp declare(IrBuilder builder, String name, FunctionType type) {
    return Func.funcBuilder(name, type)
        .visibility(Symbol.Visibility.PRIVATE.keyword())
        .insert(builder);
  }

  /** Returns whether the function has no body. */
  public boolean isDeclaration() {
    return body().isEmpty();
  }

  /**
   * Starts the body with a block that has an argument for each parameter.
   *
   * @throws IllegalStateException if there is a body already
   */
  public Block addEntryBlock() {
    if (!isDeclaration()) {
      throw new IllegalStateException(reference() + " has a body already");
    }
    Block entry = new Block();
    for (Type type : functionType().inputs()) {
      entry.addArgument(type, getLocation());
    }
    return body().append(entry);
  }

  /** Returns the reference that means this function within its symbol table. */
  public SymbolRefAttr reference() {
    return SymbolRefAttr.of(List.of(Symbol.nameOf(this).orElseThrow()));
  }

  @Override
  public boolean allowsInlining() {
    return !noInline();
  }

  /** Returns the function that an op refers to, or fails that op's verification. */
  static FuncOp resolve(
      Operation user, SymbolRefAttr name, SymbolTables symbols, Verification check) {
    Operation found = symbols.lookup(user, name).orElse(null);
    if (found instanceof FuncOp function) {
      return function;
    }
    throw found == null
        ? check.error("refers to %s, which the nearest symbol table does not hold", name)
        : check.error("refers to %s, which is a '%s' and not a function", name, found.getName());
  }

  @Override
  protected void verify(Verification check) {
    FunctionChecks.verifySignature(this, check);
    check.require(
        !isDeclaration() || Symbol.visibilityOf(this) != Symbol.Visibility.PUBLIC,
        "has no body, so it must be marked 'private' or 'nested'");
  }

  @Override
  public void respell() {
    FunctionSyntax.respell(this);
  }

  @Parse
  static FuncOp parse(OpParser parser) {
    FunctionHeader header = SYNTAX.parseHeader(parser);
    return header.parseRest(body -> Func.funcBuilder(header.name(), header.type()).body(body));
  }

  @Print
  void print(OpPrinter printer) {
    SYNTAX.printHeader(printer, this);
    SYNTAX.printRest(printer, this);
  }
}
