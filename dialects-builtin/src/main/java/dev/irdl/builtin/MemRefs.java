package dev.irdl.builtin;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;
import java.util.Optional;

/** What memrefs with and without a rank share. */
final class MemRefs {
  private MemRefs() {}

  static Optional<Attribute> withoutDefault(Optional<Attribute> memorySpace) {
    return memorySpace.orElse(null) instanceof IntegerAttr number && number.isZero()
        ? Optional.empty()
        : memorySpace;
  }

  static void verify(BaseMemRefType type, Verification check) {
    check.require(BaseMemRefType.canHold(type.elementType()), "cannot hold %s", type.elementType());
    Attribute space = type.memorySpace().orElse(null);
    if (space == null) {
      return;
    }
    check.require(
        space instanceof IntegerAttr
            || space instanceof StringAttr
            || space instanceof DictionaryAttr
            || !space.getDefinition().name().startsWith("builtin."),
        "takes an integer, a string, a dictionary or a registered dialect's attribute as its memory space, not %s",
        space);
    check.require(
        withoutDefault(type.memorySpace()).isPresent(),
        "must leave out the default memory space 0");
  }

  static BaseMemRefType parse(AttrParser parser) {
    parser.expect("<");
    List<Long> shape = Shapes.acceptUnranked(parser) ? null : Shapes.parse(parser);
    Type elementType = parser.type();
    Optional<MemRefLayout> layout = Optional.empty();
    Optional<Attribute> memorySpace = Optional.empty();
    while (parser.accept(",")) {
      int position = parser.position();
      Attribute attribute = parser.attribute();
      if (memorySpace.isPresent()) {
        throw parser.error(position, "nothing can follow a memref's memory space");
      } else if (!(attribute instanceof MemRefLayout given)) {
        memorySpace = Optional.of(attribute);
      } else if (shape == null) {
        throw parser.error(position, "a memref with no rank cannot have a layout");
      } else {
        layout = Optional.of(given);
      }
    }
    parser.expect(">");
    return shape == null
        ? UnrankedMemRefType.of(elementType, memorySpace)
        : MemRefType.of(shape, elementType, layout, memorySpace);
  }

  /** Writes the memory space and the closing bracket. */
  static void close(BaseMemRefType type, AttrPrinter printer) {
    if (type.memorySpace().isPresent()) {
      printer.print(", ").printWithoutDefaultType(type.memorySpace().get());
    }
    printer.print('>');
  }
}
