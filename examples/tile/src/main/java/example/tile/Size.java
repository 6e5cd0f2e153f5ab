package example.tile;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.check.I64;
import dev.irdl.check.OfType;
import dev.irdl.check.Range;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.List;
import java.util.OptionalLong;

/**
 * A dimension, a stride or an address: a number such as {@code 64}, or a name such as {@code M} for
 * one that is fixed later. Sizes of different names are different.
 */
@AttrDef(name = "size")
public abstract class Size implements Attribute {
  /** The number or the name. */
  @AnyOf({Count.class, StringAttr.class})
  public abstract Attribute value();

  /** A number that is not negative. */
  @OfType(I64.class)
  @Range(min = 0)
  @interface Count {}

  /** Returns a size that is known. */
  public static Size of(long number) {
    return Tile.size(IntegerAttr.of(number, Types.I64));
  }

  /** Returns a symbolic size. */
  public static Size of(String name) {
    return Tile.size(StringAttr.of(name));
  }

  /** Returns the number, unless this size is symbolic. */
  public OptionalLong number() {
    return value() instanceof IntegerAttr known
        ? OptionalLong.of(known.longValue())
        : OptionalLong.empty();
  }

  /** Returns whether both sizes are numbers, and this is the greater. */
  public boolean exceeds(Size other) {
    return number().orElse(0) > other.number().orElse(Long.MAX_VALUE);
  }

  /** Returns the number or the name, for a message. */
  String text() {
    return value() instanceof StringAttr name
        ? name.value()
        : Long.toString(number().orElseThrow());
  }

  @Parse("Size")
  static void parseBare(AttrParser parser, Slot<Size> size) {
    size.set(read(parser));
  }

  @Print("Size")
  static void printBare(AttrPrinter printer, Size size) {
    if (size.value() instanceof StringAttr name) {
      printer.keywordOrString(name);
    } else {
      printer.print(size.number().orElseThrow());
    }
  }

  @Parse("Sizes")
  static void parseList(AttrParser parser, Slot<List<Size>> sizes) {
    sizes.set(parser.list("[", "]", () -> read(parser)));
  }

  @Print("Sizes")
  static void printList(AttrPrinter printer, List<Size> sizes) {
    printer.print('[').list(sizes, size -> printBare(printer, size)).print(']');
  }

  private static Size read(AttrParser parser) {
    return switch (parser.peek()) {
      case KEYWORD -> of(parser.keyword());
      case STRING -> Tile.size(parser.string());
      default -> of(parser.integer());
    };
  }
}
