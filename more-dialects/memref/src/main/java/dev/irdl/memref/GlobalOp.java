package dev.irdl.memref;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ElementsAttr;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.ir.Operation;
import dev.irdl.storage.SymbolName;
import dev.irdl.symbol.Symbol;
import dev.irdl.syntax.Slot;
import java.util.Optional;

/** A named buffer that lives as long as the program. A {@link GetGlobalOp} refers to it. */
@OpDef(
    name = "global",
    traits = Symbol.class,
    format =
        """
        ($sym_visibility^)? (`constant` $constant^)? $sym_name `:`
        custom<TypeAndContents>($type, $initial_value) attr-dict
        """)
public abstract class GlobalOp extends Operation implements PartialSyntax {
  /** The name. */
  @Property(name = Symbol.NAME, storage = SymbolName.class)
  public abstract String name();

  /** Who may refer to it. By default anyone may. */
  @Property(name = Symbol.VISIBILITY)
  public abstract Optional<String> visibility();

  /** The type of the buffer, whose shape is static. */
  @Property
  public abstract MemRefType type();

  /** The first elements, a unit if they are undefined, or nothing if it is defined elsewhere. */
  @Property(name = "initial_value")
  public abstract Optional<Attribute> initialValue();

  /** Whether it is never written. */
  @Property
  public abstract boolean constant();

  /** The number of bytes that its address is a multiple of. */
  @Property
  @Alignment
  public abstract Optional<Long> alignment();

  /** Inserts a private global that holds these elements and is never written. */
  @Factory
  static GlobalOp constantGlobal(IrBuilder builder, String name, ElementsAttr elements) {
    return MemRef.globalBuilder(
            name, MemRefType.of(elements.type().shape(), elements.type().elementType()))
        .visibility(Symbol.Visibility.PRIVATE.keyword())
        .constant(true)
        .initialValue(elements)
        .insert(builder);
  }

  static void requireStaticShape(MemRefType type, Verification check) {
    check.require(type.hasStaticShape(), "needs a static shape, which %s does not have", type);
  }

  @Override
  protected void verify(Verification check) {
    requireStaticShape(type(), check);
    Attribute contents = initialValue().orElse(UnitAttr.VALUE);
    if (contents instanceof ElementsAttr elements) {
      check.require(
          elements.type() instanceof RankedTensorType tensor
              && tensor.shape().equals(type().shape())
              && tensor.elementType().equals(type().elementType()),
          "is a %s, so it cannot start out as a %s",
          type(),
          elements.type());
    } else {
      check.require(
          contents instanceof UnitAttr,
          "must start out as elements or uninitialized, not as %s",
          contents);
    }
  }

  /** The syntax has no place for an encoding in the type of the elements. */
  @Override
  public boolean fitsSyntax() {
    return !(initialValue().orElse(null) instanceof ElementsAttr elements)
        || elements.type().equals(contentsType(type()));
  }

  private static RankedTensorType contentsType(MemRefType memref) {
    return RankedTensorType.of(memref.shape(), memref.elementType());
  }

  @Parse("TypeAndContents")
  static void parseTypeAndContents(
      OpParser parser, Slot<MemRefType> type, Slot<Attribute> contents) {
    MemRefType memref = parser.type(MemRefType.class);
    requireStaticShape(memref, Verification.INSTANCE);
    type.set(memref);
    if (!parser.accept("=")) {
      return;
    }
    if (parser.accept("uninitialized")) {
      contents.set(UnitAttr.VALUE);
      return;
    }
    int start = parser.position();
    Attribute elements = parser.attribute(contentsType(memref));
    if (!(elements instanceof ElementsAttr)) {
      throw parser.error(start, "expected elements or 'uninitialized', but found " + elements);
    }
    contents.set(elements);
  }

  @Print("TypeAndContents")
  static void printTypeAndContents(
      OpPrinter printer, MemRefType type, Optional<Attribute> contents) {
    printer.print(type);
    if (contents.orElse(null) instanceof ElementsAttr elements) {
      printer.print(" = ").printWithoutType(elements);
    } else if (contents.isPresent()) {
      printer.print(" = uninitialized");
    }
  }
}
