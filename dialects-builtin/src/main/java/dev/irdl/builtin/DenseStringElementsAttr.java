package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.spi.syntax.Elidable;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A constant array of strings, for elements that are not numbers: {@code dense<["a", "b"]> :
 * tensor<2x!text.string>}.
 */
@AttrDef(name = "dense_string_elements", keyword = "dense")
public abstract class DenseStringElementsAttr implements ElementsAttr, Elidable {
  /** Returns the type, whose shape is static. */
  @Override
  public abstract ShapedType type();

  /** Returns what is stored: every element, or one where all are equal. */
  public abstract List<StringAttr> strings();

  /** Returns the constant with these elements, or the splat of a single one. */
  @Factory("denseStringElementsAttr")
  public static DenseStringElementsAttr of(ShapedType type, List<StringAttr> strings) {
    boolean collapses =
        isRedundant(strings) && type.hasStaticShape() && strings.size() == type.elementCount();
    return DenseStringElementsAttrImpl.create(type, collapses ? strings.subList(0, 1) : strings);
  }

  private static boolean isRedundant(List<StringAttr> strings) {
    return strings.size() > 1 && Collections.frequency(strings, strings.get(0)) == strings.size();
  }

  /** Returns whether one stored element stands for all. */
  public boolean isSplat() {
    return strings().size() == 1;
  }

  /** Returns an element. They are numbered with the last dimension running fastest. */
  public StringAttr get(long index) {
    Objects.checkIndex(index, type().elementCount());
    return strings().get(isSplat() ? 0 : (int) index);
  }

  @Override
  public long elidableElements() {
    return isSplat() ? 0 : strings().size();
  }

  @Override
  public void verify(Verification check) {
    Shapes.requireStatic(type(), check);
    check.require(
        !DenseElementsAttr.canHold(type().elementType()),
        "of %s needs numbers, not strings",
        type());
    check.require(
        isSplat() || strings().size() == type().elementCount(),
        "of %s needs one element or %s, but has %s",
        type(),
        type().elementCount(),
        strings().size());
    check.require(!isRedundant(strings()), "must store equal elements only once");
  }

  @Parse
  static ElementsAttr parse(AttrParser parser) {
    return DenseLiteral.parseAttribute(parser);
  }

  @Print
  void print(AttrPrinter printer) {
    DenseWriter.write(this, printer.print('<'));
    printer.print('>');
  }
}
