package example.low;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.function.FunctionChecks;
import dev.irdl.builtin.function.FunctionHeader;
import dev.irdl.builtin.function.FunctionSyntax;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.List;
import java.util.Optional;

/** A function with a type of its own, and with a word of its own after the header. */
@OpDef(
    name = "fn",
    traits = {IsolatedFromAbove.class, Symbol.class})
public abstract class FnOp extends Operation implements FunctionLike {
  @Property(name = Symbol.NAME, storage = SymbolName.class)
  public abstract String name();

  @Property(name = Symbol.VISIBILITY)
  public abstract Optional<String> visibility();

  @Property(name = ARGUMENT_ATTRIBUTES)
  public abstract Optional<List<DictionaryAttr>> argumentAttributes();

  @Property(name = RESULT_ATTRIBUTES)
  public abstract Optional<List<DictionaryAttr>> resultAttributes();

  @Property
  public abstract boolean cold();

  @Override
  public abstract Region body();

  // snippet: type
  @Property
  public abstract FnType type();

  public abstract void setType(FnType type);

  @Override
  public FunctionType functionType() {
    return type().toFunctionType();
  }

  @Override
  public void setFunctionType(FunctionType type) {
    setType(FnType.of(type, isVariadic()));
  }

  @Override
  public boolean acceptsFunctionType(FunctionType type) {
    return type.results().size() <= 1;
  }

  @Override
  public boolean isVariadic() {
    return type().variadic();
  }

  // end snippet

  // snippet: syntax
  private static final FunctionSyntax SYNTAX = FunctionSyntax.of("type").allowingVariadic();

  @Parse
  static FnOp parse(OpParser parser) {
    FunctionHeader header = SYNTAX.parseHeader(parser);
    FnType type = FnType.of(header.type(), header.isVariadic());
    boolean cold = parser.accept("cold");
    return header.parseRest(body -> Low.fnBuilder(header.name(), type).cold(cold).body(body));
  }

  @Print
  void print(OpPrinter printer) {
    SYNTAX.printHeader(printer, this);
    printer.print(cold() ? " cold" : "");
    SYNTAX.printRest(printer, this, "cold");
  }

  @Override
  protected void verify(Verification check) {
    FunctionChecks.verifySignature(this, check);
  }
  // end snippet
}
