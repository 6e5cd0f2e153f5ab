package dev.irdl.memref;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.VariableSlot;
import dev.irdl.ub.Ub;
import java.util.List;
import java.util.Optional;

/** Allocates a buffer on the stack. It lives until the nearest {@link AllocationScope} is left. */
@OpDef(name = "alloca")
public abstract class AllocaOp extends AllocationOp
    implements AllocationScope.Allocation, VariableSlot {
  /** Allocates a stack buffer of a type, given a size for each of its dynamic dimensions. */
  @Factory
  static Value alloca(IrBuilder builder, MemRefType type, Value... dynamicSizes) {
    return MemRef.alloca(builder, List.of(dynamicSizes), List.of(), type);
  }

  /** Allocates a stack buffer with these sizes and the default layout. */
  @Factory
  static Value alloca(IrBuilder builder, Type elementType, IndexList shape) {
    return MemRef.alloca(
        builder, shape.values(), List.of(), MemRefType.of(shape.constants(), elementType));
  }

  @Override
  public String resultName(int index) {
    return "alloca";
  }

  @Override
  public Optional<Type> slotType() {
    return MemRefValues.hasOneElement(memref())
        ? Optional.of(type().elementType())
        : Optional.empty();
  }

  @Override
  public Optional<Operation> createUnsetValue() {
    return Optional.of(Ub.poisonBuilder(type().elementType()).build());
  }

  @Override
  public Operation createScope(Block body, List<Value> results, Location location) {
    body.append(MemRef.allocaScopeReturnBuilder(results).withLocation(location).build());
    return MemRef.allocaScopeBuilder(Value.typesOf(results))
        .body(new Region(body))
        .withLocation(location)
        .build();
  }

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    Operation scope = getParentOp();
    while (scope != null && !scope.hasTrait(AllocationScope.class)) {
      scope = scope.getParentOp();
    }
    check.require(
        scope != null || getParentOp() == null,
        "must be within a function or another op that frees stack memory");
  }
}
