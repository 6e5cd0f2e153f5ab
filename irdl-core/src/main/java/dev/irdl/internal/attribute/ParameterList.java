package dev.irdl.internal.attribute;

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
  private final Attribute[] parameters;

  /** The attribute's {@link Contents}, which are set before it is interned. */
  public int contents;

  /** The parameters with references resolved. Threads that race store equal immutable lists. */
  public @Nullable List<Attribute> unfolded;

  /** Copies a list. */
  public ParameterList(List<? extends Attribute> list) {
    parameters = new Attribute[list.size()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = requireNonNull(list.get(i));
    }
  }

  @Override
  public Attribute get(int index) {
    return parameters[index];
  }

  @Override
  public int size() {
    return parameters.length;
  }
}
