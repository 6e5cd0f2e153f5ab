package dev.irdl.processor.model;

import java.util.List;
import javax.lang.model.element.TypeElement;

/** What can be known, while compiling, of the attributes that a constraint accepts. */
public sealed interface Condition {
  /** Holds for everything. */
  Condition ALWAYS = new All(List.of());

  /** Returns the condition that all of these hold. */
  static Condition all(Condition... parts) {
    return new All(List.of(parts));
  }

  /** Returns the condition that one of these holds. */
  static Condition either(Condition... choices) {
    return new Either(List.of(choices));
  }

  /** All parts hold. */
  record All(List<Condition> parts) implements Condition {}

  /** At least one choice holds. */
  record Either(List<Condition> choices) implements Condition {}

  /** Another condition fails. */
  record Not(Condition negated) implements Condition {}

  /** The attribute is an instance of a class, and if that is exact, of no subclass of a user's. */
  record Instance(TypeElement type, boolean isExact) implements Condition {}

  /** The attribute is the one that stands for a value, and other values of its class differ. */
  record Constant(Object value, Condition implied) implements Condition {}

  /** The attribute passes a test that cannot be run here, which is named by its code. */
  record Test(String code, Condition implied) implements Condition {}

  /** If the attribute is an integer, it is within bounds. */
  record Bounds(long min, long max) implements Condition {}

  /** A part of the attribute, such as a parameter or its type, satisfies a condition. */
  record Part(String name, Condition condition) implements Condition {}

  /** The attribute is the value of a variable. */
  record Variable(String name, Condition bound) implements Condition {}
}
