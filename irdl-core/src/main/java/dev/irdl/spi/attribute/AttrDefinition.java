package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import java.util.List;
import java.util.Optional;

/** What all types or attributes of one kind share. */
public interface AttrDefinition {
  /** Returns the name with its dialect's prefix, such as {@code builtin.integer}. */
  String name();

  /** Returns whether the instances are types. */
  boolean isType();

  /** Returns the names of the declared parameters. Core's own kinds declare none. */
  default List<String> parameterNames() {
    return List.of();
  }

  /**
   * Returns the instance that has these parameters.
   *
   * @throws InvalidIrException if they are invalid, or this kind declares no parameters
   */
  default Attribute get(List<? extends Attribute> parameters) {
    throw new InvalidIrException("'" + name() + "' cannot be made from a list of parameters");
  }

  /** Returns the Java class of the instances. */
  default Class<? extends Attribute> instanceClass() {
    return isType() ? Type.class : Attribute.class;
  }

  /** Returns the parameters of an instance that a {@linkplain Attribute#walk walk} enters. */
  default List<Attribute> partsOf(Attribute instance) {
    return instance.getParameters();
  }

  /**
   * Returns an instance like another, with as many other {@linkplain #partsOf parts}.
   *
   * @throws InvalidIrException if it cannot hold them
   */
  default Attribute withParts(Attribute instance, List<Attribute> parts) {
    return get(parts);
  }

  /** Returns an instance as an interface that its class lacks, if this definition has a model. */
  default <I> Optional<I> model(Class<I> kind, Attribute instance) {
    return Optional.empty();
  }
}
