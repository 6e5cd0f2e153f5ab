package dev.irdl.linalg;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.linalg.internal.MapsStorage;
import dev.irdl.linalg.internal.StructuredParser;
import dev.irdl.linalg.internal.formula.ImpliedBody;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A structured op whose name implies its body. Its builder and its parser make that body for the
 * types of the operands. One that has been given another body is printed in generic form.
 */
public abstract class NamedOp extends InsOutsOp implements OpDraft.Completable, PartialSyntax {
  abstract ImpliedBody impliedBody();

  /** Returns the maps that the op stores if it is given none, or null if it has no such maps. */
  @Nullable List<AffineMap> defaultMaps() {
    return null;
  }

  @Override
  public void complete() {
    Block block = body().getEntry();
    if (block.isEmpty()) {
      ImpliedBody implied = impliedBody();
      Verification.INSTANCE.require(
          hasArityOf(implied),
          "needs %s inputs and 1 output, but has %s and %s",
          implied.inputs(),
          inputs().size(),
          outputs().size());
      implied.buildIn(block, getLocation());
    }
    storeDefaultMaps();
  }

  private boolean hasArityOf(ImpliedBody implied) {
    return inputs().size() == implied.inputs() && outputs().size() == 1;
  }

  private void storeDefaultMaps() {
    List<AffineMap> maps = defaultMaps();
    if (maps != null && getAttribute(MAPS).isEmpty()) {
      setAttribute(MAPS, MapsStorage.attributeOf(maps));
    }
  }

  @Override
  public boolean fitsSyntax() {
    ImpliedBody implied = impliedBody();
    return hasArityOf(implied)
        && implied.matches(body().getEntry())
        && !MemoizedMaps.holdsOther(this);
  }

  @Override
  public void respell() {
    if (fitsSyntax()) {
      impliedBody().respell(body());
      storeDefaultMaps();
      removeAttribute(MemoizedMaps.NAME);
    }
  }

  @Parse
  static Operation parse(OpDefinition definition, OpParser parser) {
    StructuredParser read = new StructuredParser(parser);
    for (String name : List.of(ElementwiseOp.KIND, MAPS)) {
      if (parser.at(name) && definition.signature().find(name) != null) {
        read.optionalEntry(name);
      }
    }
    boolean hasMaps = read.has(MAPS);
    read.operands().optionalAttributes();
    if (read.has(MAPS) && !hasMaps && definition.signature().find(MAPS) != null) {
      throw new InvalidIrException(
          "needs its maps before its attributes, as '" + MAPS + " = [...]'");
    }
    return read.draft(definition).set("results", parser.optionalArrowTypes()).create();
  }

  @Print
  void print(OpPrinter printer) {
    printAttributes(printer);
    printOperands(printer);
    printer.optionalArrowTypes(getResultTypes());
  }

  /** Writes what stands before the operands. */
  void printAttributes(OpPrinter printer) {
    printer.attributesOf(this, MemoizedMaps.NAME);
  }

  /** Writes the maps, unless they are the default ones. */
  final OpPrinter printMaps(OpPrinter printer) {
    return indexingMaps().equals(defaultMaps())
        ? printer
        : printer.print(" " + MAPS + " = ").print(getAttribute(MAPS).orElseThrow());
  }
}
