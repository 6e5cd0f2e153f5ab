package dev.irdl.passes.internal.alias;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
import dev.irdl.trait.VariableSlot;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an op does to memory, from its effects and from its being a load or a store. */
public final class Accesses {
  private Accesses() {}

  /** Returns an op as a load or a store, if it is one and is not volatile. */
  static VariableSlot.@Nullable Access plain(Operation op) {
    VariableSlot.Access access = op.as(VariableSlot.Load.class).orElse(null);
    if (access == null) {
      access = op.as(VariableSlot.Store.class).orElse(null);
    }
    return access == null || access.isVolatile() ? null : access;
  }

  /** Returns what an op does by itself, or null if it may do anything. */
  public static @Nullable List<Effect> effectsOf(Operation op) {
    List<Effect> stated = Effects.own(op).orElse(null);
    if (stated != null && stated.isEmpty()) {
      return stated;
    }
    VariableSlot.Access access = plain(op);
    if (access == null) {
      return op.as(VariableSlot.Access.class).filter(VariableSlot.Access::isVolatile).isPresent()
          ? null
          : stated;
    }
    Effect main =
        op.as(VariableSlot.Store.class).isPresent()
            ? Effect.write(access.accessed())
            : Effect.read(access.accessed());
    if (stated == null) {
      return List.of(main);
    }
    return stated.contains(main)
        ? stated
        : Stream.concat(stated.stream(), Stream.of(main)).toList();
  }

  /**
   * Returns the value that a load gets if a store is the last to write its buffer, if that is
   * known.
   */
  public static @Nullable Value forwarded(Operation writer, Operation reader) {
    VariableSlot.Store store = writer.as(VariableSlot.Store.class).orElse(null);
    VariableSlot.Load load = reader.as(VariableSlot.Load.class).orElse(null);
    return store != null
            && load != null
            && !store.isVolatile()
            && reader.getResultCount() == 1
            && store.accessed().equals(load.accessed())
            && store.accessedElement().equals(load.accessedElement())
            && store.stored().getType().equals(load.loaded().getType())
        ? store.stored()
        : null;
  }
}
