package dev.irdl.passes.conversion;

import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.dialect.Context;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the builtin cast by its name, so that this module depends on no dialect. */
final class UnrealizedCasts implements CastBuilder {
  // Looked up on first use, as most conversions leave no cast. Threads that race find the same.
  private volatile @Nullable OpDefinition definition;

  @Override
  public Optional<List<Value>> cast(IrBuilder builder, List<Value> inputs, List<Type> types) {
    OpDefinition cast = definition;
    if (cast == null) {
      cast = Context.of().findOp("builtin.unrealized_conversion_cast").orElse(null);
      definition = cast;
    }
    return Optional.ofNullable(cast)
        .map(
            found ->
                OperationState.of(found)
                    .operands(inputs)
                    .resultTypes(types)
                    .location(builder.location()))
        .map(state -> builder.insert(state.create()).getResults());
  }
}
