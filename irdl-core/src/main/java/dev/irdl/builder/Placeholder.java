package dev.irdl.builder;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.spi.ir.OpFactory;
import dev.irdl.spi.signature.Signature;
import dev.irdl.trait.VariableSlot;
import java.util.List;
import java.util.Optional;

/**
 * An op that stands for a use of a variable or for an early exit until its function is complete. It
 * belongs to no dialect, and never verifies.
 */
class Placeholder extends Operation {
  private static final OpDefinition DECLARE = define("variable", Declaration::new);
  private static final OpDefinition GET = define("get", Read::new);
  private static final OpDefinition SET = define("set", Write::new);

  static final OpDefinition BREAK = define("break", Placeholder::new);
  static final OpDefinition CONTINUE = define("continue", Placeholder::new);
  static final OpDefinition RETURN = define("return", Placeholder::new);

  /** The end of a block that lacks a terminator, which is an error if control can get there. */
  static final OpDefinition OPEN_END = define("open_end", Placeholder::new);

  private static final class Declaration extends Placeholder implements VariableSlot {
    @Override
    public Optional<Type> slotType() {
      return Optional.of(slot().getType());
    }
  }

  private static final class Read extends Placeholder implements VariableSlot.Load {
    @Override
    public Value accessed() {
      return getOperand(0);
    }
  }

  private static final class Write extends Placeholder implements VariableSlot.Store {
    @Override
    public Value accessed() {
      return getOperand(0);
    }

    @Override
    public Value stored() {
      return getOperand(1);
    }
  }

  private static OpDefinition define(String name, OpFactory factory) {
    Signature.Builder members = Signature.builder();
    members.operand("operands").variadic();
    members.result("results").variadic();
    return OpDefinition.builder("builder." + name, members.build()).factory(factory).build();
  }

  static Operation of(OpDefinition definition, List<? extends Value> operands, Location location) {
    return OperationState.of(definition).operands(operands).location(location).create();
  }

  static Operation declaration(Type type, Location location) {
    return OperationState.of(DECLARE).resultTypes(List.of(type)).location(location).create();
  }

  static Operation read(Type type, Location location) {
    return OperationState.of(GET).resultTypes(List.of(type)).location(location).create();
  }

  static Operation write(Value value, Location location) {
    return of(SET, List.of(value), location);
  }

  @Override
  protected final void verify(Verification check) {
    throw check.error(
        "is a placeholder: end the function's scope, or call finish() on the builder, first");
  }
}
