package dev.irdl.irdl;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;

/** The variadicities of all operands or all results of an op. */
@AttrDef(name = "variadicity_array")
public abstract class VariadicityArrayAttr implements Attribute {
  /** The variadicities in order. */
  public abstract List<Variadicity> values();

  /** Returns the array of these variadicities. */
  public static VariadicityArrayAttr of(List<Variadicity> values) {
    return VariadicityArrayAttrImpl.create(values);
  }

  @Parse
  static VariadicityArrayAttr parse(AttrParser parser) {
    return of(parser.list("[", "]", () -> Variadicity.expect(parser)));
  }

  @Print
  void print(AttrPrinter printer) {
    printer.print('[').list(values(), each -> printer.print(' ').print(each.keyword())).print(']');
  }
}
