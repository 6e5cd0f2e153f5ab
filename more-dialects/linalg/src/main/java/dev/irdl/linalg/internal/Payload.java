package dev.irdl.linalg.internal;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.linalg.Linalg;
import dev.irdl.spi.signature.Member;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The body of a map or a reduction in text. One that only applies an op to its arguments is just
 * that op's name and attributes, as in <code>{ arith.addf }</code>. A function {@code pick} gives
 * that op's operands from the body's arguments.
 *
 * @param definition the op that is applied
 * @param attributes its attributes and properties
 */
public record Payload(OpDefinition definition, DictionaryAttr attributes) {
  private static final String FASTMATH = ComplexOps.FASTMATH;

  /** Reads the short form, if it is next. */
  public static Optional<Payload> parseOptional(OpParser parser) {
    if (!parser.accept("{")) {
      return Optional.empty();
    }
    Payload payload = new Payload(parser.opName(), parser.optionalAttributes());
    parser.expect("}");
    return Optional.of(payload);
  }

  /** Returns the body that a short form stands for, or else reads the long form. */
  public static Region body(
      Optional<Payload> payload,
      OpParser parser,
      StructuredParser read,
      UnaryOperator<List<Value>> pick) {
    return payload.isPresent()
        ? payload.get().toBody(read, pick, parser.location())
        : parser.region(parser.list("(", ")", parser::typedArgument));
  }

  private Region toBody(StructuredParser read, UnaryOperator<List<Value>> pick, Location location) {
    List<Type> types =
        Operands.elementsOf(Value.typesOf(read.inputs()), Value.typesOf(read.outputs()));
    Verification.INSTANCE.require(!read.outputs().isEmpty(), "needs an output");
    Block block = new Block(types);
    OperationState state = OperationState.of(definition).attributes(attributes);
    if (ComplexOps.hasFlags(definition)) {
      state.attributes(attributes.without(FASTMATH));
      state.properties(
          attributes
              .get(FASTMATH)
              .map(flags -> DictionaryAttr.EMPTY.with(FASTMATH, flags))
              .orElse(ComplexOps.NO_FLAGS));
    }
    Operation op =
        state
            .operands(pick.apply(block.getArguments()))
            .resultTypes(types.subList(types.size() - 1, types.size()))
            .location(location)
            .create();
    block.append(op);
    block.append(Linalg.yieldBuilder(op.getResults()).withLocation(location).build());
    return new Region(block);
  }

  /** Returns the short form of a body, if that keeps all of it. */
  private static Optional<Payload> of(Block body, UnaryOperator<List<Value>> pick) {
    Operation op = requireNonNull(body.getFirst());
    Operation yield = body.getTerminator();
    boolean fits =
        yield.equals(op.getNext())
            && yield.getAttributes().isEmpty()
            && op.getResultCount() == 1
            && yield.getOperands().equals(op.getResults())
            && op.getOperandCount() > 0
            && op.getOperands().equals(pick.apply(body.getArguments()))
            && op.getRegionCount() == 0
            && op.getName().matches("[a-zA-Z_][\\w$.]*");
    if (!fits || !keepsPropertiesOf(op)) {
      return Optional.empty();
    }
    DictionaryAttr all =
        op.hasProperties()
            ? op.getAttributes().withAll((DictionaryAttr) op.getProperties())
            : op.getAttributes();
    return Optional.of(
        new Payload(op.getDefinition(), hasDefaultFastMath(op) ? all.without(FASTMATH) : all));
  }

  /** Nothing tells the properties of an unregistered op from its attributes. */
  private static boolean keepsPropertiesOf(Operation op) {
    if (!ComplexOps.hasFlags(op.getDefinition())) {
      return op.getDefinition().isRegistered() || !op.hasProperties();
    }
    return op.getAttributes().get(FASTMATH).isEmpty()
        && op.getProperties() instanceof DictionaryAttr properties
        && properties.names().equals(ComplexOps.NO_FLAGS.names());
  }

  private static boolean hasDefaultFastMath(Operation op) {
    Member flags = op.getDefinition().signature().find(FASTMATH);
    return (flags != null && flags.kind().isConstant())
        ? Objects.equals(op.getStored(flags), flags.defaultValue())
        : op.getProperties().equals(ComplexOps.NO_FLAGS);
  }

  /** Writes a body in short form before the rest of its op, or else in long form after it. */
  public static void print(
      OpPrinter printer, Region body, UnaryOperator<List<Value>> pick, Runnable rest) {
    Payload payload = of(body.getEntry(), pick).orElse(null);
    if (payload != null) {
      printer
          .print(" { ")
          .print(payload.definition.name())
          .optionalAttributes(payload.attributes)
          .print(" }");
    }
    rest.run();
    if (payload == null) {
      printer.indent().newline().print('(');
      printer.list(
          body.getEntry().getArguments(),
          argument -> printer.argument(argument, DictionaryAttr.EMPTY));
      printer.print(") ").regionWithTerminator(body).outdent();
    }
  }
}
