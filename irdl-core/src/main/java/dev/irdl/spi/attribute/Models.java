package dev.irdl.spi.attribute;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The interfaces that a definition gives to instances whose class lacks them, each with a function
 * from an instance to its model. It is immutable.
 *
 * @param <S> the instances: ops, or types and attributes
 */
public final class Models<S> {
  private final Map<Class<?>, Function<S, ?>> byInterface;

  private Models(Map<Class<?>, Function<S, ?>> byInterface) {
    this.byInterface = byInterface;
  }

  /** Returns the models of a definition that has none. */
  public static <S> Models<S> none() {
    return new Models<>(Map.of());
  }

  /**
   * Returns these models and one more, which also serves for the interfaces that its own extends.
   */
  public <I> Models<S> with(Class<I> kind, Function<S, ? extends I> model) {
    Map<Class<?>, Function<S, ?>> more = new HashMap<>(byInterface);
    more.put(kind, model);
    inherit(kind, model, more);
    return new Models<>(more);
  }

  private void inherit(Class<?> kind, Function<S, ?> model, Map<Class<?>, Function<S, ?>> all) {
    for (Class<?> base : kind.getInterfaces()) {
      all.putIfAbsent(base, model);
      inherit(base, model, all);
    }
  }

  /** Returns an instance as an interface, if there is a model of it. */
  public <I> Optional<I> find(Class<I> kind, S instance) {
    Function<S, ?> model = byInterface.isEmpty() ? null : byInterface.get(kind);
    return model == null ? Optional.empty() : Optional.of(kind.cast(model.apply(instance)));
  }
}
