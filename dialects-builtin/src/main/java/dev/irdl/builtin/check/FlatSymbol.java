package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import java.lang.annotation.Documented;

/** Accepts a reference to a symbol that has just one name. */
@Documented
@Check(FlatSymbol.Matcher.class)
public @interface FlatSymbol {

  /** The constraint that the annotation stands for. */
  record Matcher() implements Constraint {

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof SymbolRefAttr symbol && symbol.isFlat();
    }

    @Override
    public String describe() {
      return "a flat reference to a symbol";
    }
  }
}
