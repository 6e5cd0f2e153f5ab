package dev.irdl.attribute;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.attribute.Interner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a {@link FunctionType}: a list, or those of another type and one more. The second
 * form is made and interned in constant time, so gathering parameters one by one is not quadratic.
 */
final class InputTypes {
  private final @Nullable List<Type> list;

  // Holding the type keeps it interned, so an equal run of inputs meets the same one.
  private final @Nullable FunctionType earlier;
  private final @Nullable Type last;
  private final int size;
  final int hash;

  InputTypes(List<Type> types) {
    int sum = 1;
    for (int i = 0; i < types.size(); i++) {
      sum = 31 * sum + types.get(i).hashCode();
    }
    this.list = types;
    this.earlier = null;
    this.last = null;
    this.size = types.size();
    this.hash = sum;
  }

  InputTypes(FunctionType earlier, Type last) {
    this.list = null;
    this.earlier = earlier;
    this.last = last;
    this.size = earlier.inputs.size + 1;
    this.hash = 31 * earlier.inputs.hash + last.hashCode();
  }

  boolean isList() {
    return list != null;
  }

  List<Type> toList() {
    if (list != null) {
      return list;
    }
    Type[] types = new Type[size];
    InputTypes at = this;
    for (; at.earlier != null; at = at.earlier.inputs) {
      types[at.size - 1] = requireNonNull(at.last);
    }
    System.arraycopy(requireNonNull(at.list).toArray(), 0, types, 0, at.size);
    return List.of(types);
  }

  boolean isSameAs(InputTypes other) {
    return (earlier != null && earlier.equals(other.earlier))
        ? requireNonNull(last).equals(other.last)
        : Interner.areSame(toList(), other.toList());
  }
}
