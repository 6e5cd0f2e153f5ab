package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.attribute.OpaqueType;
import java.lang.annotation.Documented;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Accepts a type or an attribute by its name, whether its dialect is compiled, loaded or not
 * registered at all. It is for dialects whose classes are not at hand.
 */
@Documented
@Check(Named.Matcher.class)
public @interface Named {
  /** The names that it may have, such as {@code !quant.uniform} or {@code #gpu.dim}. */
  String[] value();

  /**
   * The constraint that the annotation stands for.
   *
   * @param names the names that it may have
   */
  record Matcher(List<String> names) implements Constraint {
    private static final Pattern NAME = Pattern.compile("([!#]\\w+)[.<]([\\w.$]+)");

    private static String nameOf(Attribute attribute) {
      if (!(attribute instanceof OpaqueType || attribute instanceof OpaqueAttr)) {
        return (attribute instanceof Type ? "!" : "#") + attribute.getDefinition().name();
      }
      MatchResult name = NAME.matcher(attribute.toString()).results().findFirst().orElse(null);
      return name == null || name.start() > 0 ? "" : name.group(1) + "." + name.group(2);
    }

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return names.contains(nameOf(attribute));
    }

    @Override
    public String describe() {
      return "a " + Choices.listed(names);
    }
  }
}
