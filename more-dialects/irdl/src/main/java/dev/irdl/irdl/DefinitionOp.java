package dev.irdl.irdl;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.Symbol;
import dev.irdl.syntax.Slot;
import dev.irdl.trait.NoTerminator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An op that defines a dialect, or one of its types, attributes or ops. */
@OpBase(
    traits = {NoTerminator.class, Symbol.class},
    format = "$sym_name attr-dict-with-keyword custom<Body>($body)")
public abstract class DefinitionOp extends Operation {
  private static final String SUMMARY = "summary";

  /** The name by which other ops refer to this one. */
  @Property(name = Symbol.NAME, storage = SymbolName.class)
  public abstract String symbol();

  /** The ops that make up the definition. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {})
  public abstract Region body();

  /** Returns the name of what is defined, without its dialect's prefix. */
  public String definedName() {
    return symbol();
  }

  /**
   * Returns what the definition is for, or the empty string. MLIR ignores the attribute that holds
   * it.
   */
  public final String getSummary() {
    return getAttribute(SUMMARY).orElse(null) instanceof StringAttr text ? text.value() : "";
  }

  /** Says what the definition is for, unless the text is empty. */
  public final void setSummary(String text) {
    if (!text.isEmpty()) {
      setAttribute(SUMMARY, StringAttr.of(text));
    }
  }

  /** Returns the ops of a class that stand directly in the body. */
  public final <O> List<O> children(Class<O> kind) {
    return body().getEntry().getOperations().stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  @Override
  protected void verify(Verification check) {
    Set<String> lists = new HashSet<>();
    for (MemberListOp list : children(MemberListOp.class)) {
      check.require(lists.add(list.getName()), "can hold only one '%s'", list.getName());
    }
  }

  @Parse("Body")
  static void parseBody(OpParser parser, Slot<Region> body) {
    Region region = parser.at("{") ? parser.region() : new Region();
    body.set(region.isEmpty() ? new Region(new Block()) : region);
  }

  @Print("Body")
  static void printBody(OpPrinter printer, Region body) {
    if (!body.getEntry().isEmpty()) {
      printer.region(body);
    }
  }
}
