package dev.irdl.builder;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Signature;
import dev.irdl.trait.VariableSlot;
import java.util.List;
import java.util.Optional;

/**
 * An op that stands for a use of a variable or for an early exit until its function is complete. It
 * belongs to no dialect, and never verifies.
 */
class Placeholder extends Operation {
  private static final OpDefinition DECLARE = define("variable", new Declaration());
  private static final OpDefinition GET = define("get", new Read());
  private static final OpDefinition SET = define("set", new Write());

  static final OpDefinition BREAK = define("break", new Placeholder());
  static final OpDefinition CONTINUE = define("continue", new Placeholder());
  static final OpDefinition RETURN = define("return", new Placeholder());

  /** The end of a block that lacks a terminator, which is an error if control can get there. */
  static final OpDefinition OPEN_END = define("open_end", new Placeholder());

  private static final class Declaration extends Placeholder implements VariableSlot {
    @Override
    protected Operation instantiateOp() {
      return new Declaration();
    }

    @Override
    public Optional<Type> slotType() {
      return Optional.of(slot().getType());
    }
  }

  private static final class Read extends Placeholder implements VariableSlot.Load {
    @Override
    protected Operation instantiateOp() {
      return new Read();
    }

    @Override
    public Value accessed() {
      return getOperand(0);
    }
  }

  private static final class Write extends Placeholder implements VariableSlot.Store {
    @Override
    protected Operation instantiateOp() {
      return new Write();
    }

    @Override
    public Value accessed() {
      return getOperand(0);
    }

    @Override
    public Value stored() {
      return getOperand(1);
    }
  }

  @Override
  protected Operation instantiateOp() {
    return new Placeholder();
  }

  private static OpDefinition define(String name, Placeholder prototype) {
    Signature.Builder members = Signature.builder();
    members.operand("operands").variadic();
    members.result("results").variadic();
    return OpDefinition.builder("builder." + name, members.build()).prototype(prototype).build();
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

  /** Returns what this stands for, since its name means nothing to the reader of an error. */
  final String description() {
    String kind = getName().substring(getName().indexOf('.') + 1);
    return switch (kind) {
      case "variable" -> "a declaration";
      case "get" -> "a variable's read";
      case "set" -> "an assignment";
      case "open_end" -> "the end of a block";
      default -> "a " + kind;
    };
  }

  @Override
  protected final void verify(Verification check) {
    throw check.error(
        "is a placeholder: end the function's scope, or call finish() on the builder, first");
  }
}
