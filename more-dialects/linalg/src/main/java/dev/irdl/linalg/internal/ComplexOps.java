package dev.irdl.linalg.internal;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is known of MLIR's complex dialect. It is not shipped, so its ops stand in bodies as
 * unregistered ones, with the properties that MLIR gives them.
 */
public final class ComplexOps {
  static final String FASTMATH = "fastmath";
  static final DictionaryAttr NO_FLAGS =
      DictionaryAttr.EMPTY.with(FASTMATH, Arith.fastmathAttr(Set.of()));

  private static final String PREFIX = "complex.";
  private static final Set<String> WITHOUT_FLAGS =
      Set.of("bitcast", "constant", "create", "eq", "neq");

  private ComplexOps() {}

  /** Starts an op, given its name without the prefix. */
  public static OperationState start(String name) {
    OpDefinition definition = OpDefinition.unregistered(PREFIX + name);
    OperationState op = OperationState.of(definition);
    return hasFlags(definition) ? op.properties(NO_FLAGS) : op;
  }

  /** Returns whether an op is an unregistered one of that dialect. None of them has effects. */
  static boolean includes(OpDefinition op) {
    return !op.isRegistered() && op.name().startsWith(PREFIX);
  }

  /** Returns whether it is one whose only property is {@code fastmath}. */
  static boolean hasFlags(OpDefinition op) {
    return includes(op) && !WITHOUT_FLAGS.contains(op.name().substring(PREFIX.length()));
  }

  /** Returns whether an op has no attributes, and no flags however it spells that. */
  public static boolean isPlain(Operation op) {
    Attribute properties = op.hasProperties() ? op.getProperties() : DictionaryAttr.EMPTY;
    return Stream.of(properties, op.getAttributes())
        .allMatch(entries -> entries.equals(DictionaryAttr.EMPTY) || entries.equals(NO_FLAGS));
  }
}
