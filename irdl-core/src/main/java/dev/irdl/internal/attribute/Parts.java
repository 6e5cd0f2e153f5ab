package dev.irdl.internal.attribute;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Walks and rebuilds nested attributes. It uses no recursion, and takes a shared part only once, so
 * its time follows the number of distinct attributes and not the length of their text.
 */
public final class Parts {
  private Parts() {}

  /** Returns the attributes that are directly nested in one. */
  public static List<Attribute> of(Attribute attribute) {
    return attribute.getDefinition().partsOf(attribute);
  }

  /** Returns an attribute and all in it, each once and before those that it holds. */
  public static List<Attribute> preOrder(Attribute root) {
    Set<Attribute> seen = new LinkedHashSet<>();
    Deque<Attribute> pending = new ArrayDeque<>();
    pending.push(root);
    while (!pending.isEmpty()) {
      Attribute next = pending.pop();
      if (seen.add(next)) {
        pushAll(of(next), pending);
      }
    }
    return List.copyOf(seen);
  }

  /** Applies a function from the outside in, and does not look into what it has changed. */
  public static Attribute replace(Attribute root, UnaryOperator<Attribute> replacement) {
    return reduce(
        root,
        new HashMap<>(),
        each -> Optional.of(replacement.apply(each)).filter(replaced -> !replaced.equals(each)),
        (each, parts) ->
            parts.equals(of(each)) ? each : each.getDefinition().withParts(each, parts));
  }

  /**
   * Works out a value for an attribute from the values of its parts.
   *
   * @param known the values so far, which this adds to
   * @param shortcut gives a value with no look at the parts, if it can
   */
  public static <V> V reduce(
      Attribute root,
      Map<Attribute, V> known,
      Function<Attribute, Optional<V>> shortcut,
      BiFunction<Attribute, List<V>, V> combine) {
    Set<Attribute> entered = new HashSet<>();
    Deque<Attribute> pending = new ArrayDeque<>();
    pending.push(root);
    while (!pending.isEmpty()) {
      Attribute next = pending.element();
      if (known.containsKey(next)) {
        pending.pop();
      } else if (entered.add(next)) {
        V value = shortcut.apply(next).orElse(null);
        if (value != null) {
          known.put(next, value);
        } else {
          pushAll(of(next), pending);
        }
      } else {
        List<V> values = new ArrayList<>();
        for (Attribute part : of(next)) {
          values.add(requireNonNull(known.get(part)));
        }
        known.put(next, combine.apply(next, values));
      }
    }
    return requireNonNull(known.get(root));
  }

  private static void pushAll(List<Attribute> parts, Deque<Attribute> pending) {
    for (int i = parts.size() - 1; i >= 0; i--) {
      pending.push(parts.get(i));
    }
  }

  /** Returns a replacement as the class that its place needs. */
  public static <A> A narrow(Attribute replacement, Class<A> kind) {
    if (!kind.isInstance(replacement)) {
      throw new InvalidIrException(
          "a " + kind.getSimpleName() + " cannot be replaced with " + replacement);
    }
    return kind.cast(replacement);
  }

  /** Returns replacements as the class that their places need. */
  public static <A> List<A> narrow(List<Attribute> replacements, Class<A> kind) {
    return replacements.stream().map(each -> narrow(each, kind)).toList();
  }
}
