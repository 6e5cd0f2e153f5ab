package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Data;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.builtin.affine.IntegerSet;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.Optional;

/** An integer set as an attribute: {@code affine_set<(d0) : (d0 - 4 >= 0)>}. */
@AttrDef(name = "integer_set", keyword = "affine_set")
public abstract class IntegerSetAttr implements Aliased {
  /** Returns the set. */
  @Data
  public abstract IntegerSet set();

  /** Returns the attribute that holds a set. */
  public static IntegerSetAttr of(IntegerSet set) {
    return Builtin.integerSetAttr(set);
  }

  @Override
  public Optional<String> aliasName() {
    return Optional.of("set");
  }

  @Parse
  static IntegerSetAttr parse(AttrParser parser) {
    parser.expect("<");
    IntegerSet set = IntegerSet.parse(parser);
    parser.expect(">");
    return of(set);
  }

  @Print
  void print(AttrPrinter printer) {
    printer.print('<').print(set().toString()).print('>');
  }
}
