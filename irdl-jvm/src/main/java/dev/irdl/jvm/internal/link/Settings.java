package dev.irdl.jvm.internal.link;

import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.ir.Operation;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that the host has told a compiler. It does not change.
 *
 * @param ops by an op's class or its name, what gives the code for one such op
 * @param types by a type or its class, the class of its values
 * @param observer is shown each class file before it is loaded
 */
public record Settings(
    Map<String, Binding> functions,
    Map<Object, Function<Operation, Binding>> ops,
    Map<Object, Class<?>> types,
    boolean interruptible,
    Consumer<byte[]> observer) {
  public static final Settings STANDARD =
      new Settings(Map.of(), Map.of(), Map.of(), false, bytes -> {});

  public Settings withFunction(String name, Binding binding) {
    return new Settings(with(functions, name, binding), ops, types, interruptible, observer);
  }

  public Settings withOp(Object classOrName, Function<Operation, Binding> binding) {
    return new Settings(functions, with(ops, classOrName, binding), types, interruptible, observer);
  }

  public Settings withType(Object typeOrClass, Class<?> javaClass) {
    if (typeOrClass instanceof Type type
        && (Types.isScalar(type)
            || type instanceof BaseMemRefType
            || type instanceof FunctionType)) {
      throw new IllegalArgumentException(type + " has a Java type already, and cannot be mapped");
    }
    if (javaClass == void.class) {
      throw new IllegalArgumentException("no type can be mapped to void");
    }
    return new Settings(
        functions, ops, with(types, typeOrClass, javaClass), interruptible, observer);
  }

  public Settings withInterrupts() {
    return new Settings(functions, ops, types, true, observer);
  }

  public Settings withObserver(Consumer<byte[]> other) {
    return new Settings(functions, ops, types, interruptible, other);
  }

  private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
    Map<K, V> more = new HashMap<>(map);
    more.put(key, value);
    return Map.copyOf(more);
  }

  /** Looks an op or a type up by a key of its own, and then by its class and those above. */
  static <V> @Nullable V find(Map<Object, V> table, Object key, Object instance) {
    V found = table.get(key);
    for (Class<?> kind = instance.getClass();
        found == null && kind != null;
        kind = kind.getSuperclass()) {
      found = table.get(kind);
    }
    return found;
  }
}
