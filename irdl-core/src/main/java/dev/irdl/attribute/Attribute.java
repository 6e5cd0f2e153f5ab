package dev.irdl.attribute;

import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AttrDefinition;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A constant value in the IR. Define new kinds with {@code @AttrDef}. */
public interface Attribute {
  /** Returns the definition of this kind of attribute. */
  AttrDefinition getDefinition();

  /** Returns what this attribute stores, with plain Java values as attributes too. */
  default List<Attribute> getParameters() {
    return List.of();
  }

  /**
   * Returns a parameter by its name.
   *
   * @throws IllegalArgumentException if the definition has no such parameter
   */
  default Attribute getParameter(String name) {
    int index = getDefinition().parameterNames().indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException(
          "'"
              + getDefinition().name()
              + "' has no parameter '"
              + name
              + "'; it has "
              + getDefinition().parameterNames());
    }
    return getParameters().get(index);
  }

  /** A hook that checks what constraints cannot say. It runs when an instance is created. */
  default void verify(Verification check) {}

  /**
   * Returns this attribute as an interface that its class implements, or else as the model of that
   * interface that its definition was given.
   */
  default <I> Optional<I> as(Class<I> kind) {
    return kind.isInstance(this) ? Optional.of(kind.cast(this)) : getDefinition().model(kind, this);
  }

  /**
   * Visits this attribute and those nested in it, at any depth, that are of a class. Each is
   * visited once, and before those that it holds. Parameters that are plain Java values, such as
   * the shape of a tensor, are not attributes to a walk.
   *
   * <pre>{@code
   * function.functionType().walk(IntegerType.class, type -> widths.add(type.width()));
   * }</pre>
   */
  default <A> void walk(Class<A> kind, Consumer<? super A> visitor) {
    for (Attribute each : Parts.preOrder(this)) {
      if (kind.isInstance(each)) {
        visitor.accept(kind.cast(each));
      }
    }
  }

  /**
   * Returns this attribute with each one of a class that a {@link #walk} meets replaced. Where the
   * function returns its argument, the replacing goes on inside it.
   *
   * <pre>{@code
   * Type narrow = type.replace(IndexType.class, index -> Types.I32);
   * }</pre>
   *
   * @throws InvalidIrException if an attribute cannot hold the new parts, or a number would change
   */
  default <A> Attribute replace(
      Class<A> kind, Function<? super A, ? extends Attribute> replacement) {
    return Parts.replace(
        this, each -> kind.isInstance(each) ? replacement.apply(kind.cast(each)) : each);
  }

  /** An attribute or type that is printed once at the top of a file, and by a short name after. */
  interface Aliased extends Attribute {
    /**
     * Returns the stem of the name, such as {@code map}, or nothing to print this one in place. By
     * default it is the definition's name without the dialect's.
     */
    default Optional<String> aliasName() {
      String name = getDefinition().name();
      return Optional.of(name.substring(name.indexOf('.') + 1));
    }
  }
}
