package dev.irdl.assembly;

import dev.irdl.annotation.Check;
import dev.irdl.ir.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Lets the ops of one dialect go without their prefix directly inside this op. */
@Documented
@Target(ElementType.TYPE)
@Check(DefaultDialect.Rule.class)
public @interface DefaultDialect {
  /** The prefix that may be left out. */
  String value();

  /**
   * The trait that the annotation stands for.
   *
   * @param dialect the prefix that may be left out
   */
  record Rule(String dialect) implements Trait {}
}
