package dev.irdl.passes.conversion;

import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;

/** Bridges the places where converted and unconverted values still meet when a conversion ends. */
@FunctionalInterface
public interface CastBuilder {
  /** Inserts ops that turn values into values of other types, and returns those, if it can. */
  Optional<List<Value>> cast(IrBuilder builder, List<Value> inputs, List<Type> types);

  /**
   * Returns the builder that conversions use by default. It inserts {@code
   * builtin.unrealized_conversion_cast}, provided that the builtin dialect is on the class path.
   */
  static CastBuilder unrealized() {
    return new UnrealizedCasts();
  }

  /** Returns the builder that never casts, so that any need for a cast fails the conversion. */
  static CastBuilder none() {
    return (builder, inputs, types) -> Optional.empty();
  }
}
