package dev.irdl.internal.attribute;
import dev.irdl.spi.attribute.AttrDefinition;
import java.util.Arrays;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of an attribute that a dialect defines. It also keeps what the library knows of
 * that attribute, whose class has room for nothing else.
 */
public final class ParameterList extends AbstractList<Attribute> implements RandomAccess {
  private final AttrDefinition definition;
  private final Object[] parameters;

  /** The attribute, which is set before this list is interned in its stead. */
  public @Nullable Attribute owner;


  /** The attribute's {@link Contents}, which are set before it is interned. */
  public int contents;

  /** The parameters with references resolved. Threads that race store equal immutable lists. */
  public @Nullable List<Attribute> unfolded;

  /** Copies a list. */
  public ParameterList(AttrDefinition definition, List<? extends Attribute> list) {
    this.definition = definition;
    this.parameters = list.toArray();
  }

  /** Returns a hash of the definition and the parameters. */
  public int contentHash() {
    int hash = definition.name().hashCode();
    for (Object parameter : parameters) {
      hash = 31 * hash + parameter.hashCode();
    }
    return Interner.spread(hash);
  }

  /** Returns whether another list is of the same definition, and has the same parameters. */
  public boolean hasSameContent(ParameterList other) {
    return definition.equals(other.definition) && Arrays.equals(parameters, other.parameters);
  }

  @Override
  public Attribute get(int index) {
    return Casts.toAttribute(parameters[index]);
  }

  @Override
  public int size() {
    return parameters.length;
  }
}
