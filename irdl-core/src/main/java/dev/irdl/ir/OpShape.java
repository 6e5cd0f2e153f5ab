package dev.irdl.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that an op without regions is, but for its place and the values and blocks that it uses: its
 * definition, constants, operand types, result types and number of successors. It is immutable.
 */
@SuppressWarnings("ReferenceEquality") // Attributes are interned.
public final class OpShape {
  final int hash;
  private final OpDefinition definition;
  private final @Nullable Attribute[] properties;
  private final DictionaryAttr attributes;
  private final Type[] operands;
  private final Type[] results;
  private final int successors;

  private OpShape(Operation op) {
    hash = hash(op);
    definition = op.definition;
    properties = op.properties; // Ops replace this array, and never write to it.
    attributes = op.extras.attributes;
    successors = op.extras.edges.length;
    operands = new Type[op.getOperandCount()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = op.getOperand(i).type;
    }
    results = new Type[op.getResultCount()];
    for (int i = 0; i < results.length; i++) {
      results[i] = op.getResult(i).type;
    }
  }

  /** Returns whether an op has no regions, and so has a shape. */
  public static boolean existsFor(Operation op) {
    return op.extras.regions.length == 0;
  }

  /**
   * Returns the shape that an op has now.
   *
   * @throws IllegalArgumentException if the op has regions
   */
  public static OpShape of(Operation op) {
    OpShape shape = op.shape;
    if (shape == null) {
      if (!existsFor(op)) {
        throw new IllegalArgumentException(
            "'" + op.getName() + "' has regions, so it has no shape");
      }
      shape = new OpShape(op);
      op.shape = shape;
    }
    return shape;
  }

  /**
   * Returns a detached op of this shape, with no location.
   *
   * @throws IllegalArgumentException if the values or the number of blocks do not fit this shape
   */
  public Operation createWide(Value[] values, Block[] targets) {
    boolean fits = values.length == operands.length && targets.length == successors;
    for (int i = 0; fits && i < values.length; i++) {
      fits = fits(values[i], i);
    }
    if (!fits) {
      throw mismatch(values, targets);
    }
    Operation op = instantiate();
    if (successors > 0) {
      op.createEdges(targets);
    }
    op.linkOperands(values);
    op.shape = this;
    return op;
  }

  /**
   * Does as {@link #createWide} does, for a shape with no successors and at most two operands.
   * Those that it lacks are null. It is the cheapest way to make an op.
   */
  public Operation create(@Nullable Value first, @Nullable Value second) {
    if (successors > 0 || operands.length > 2 || !fits(first, 0) || !fits(second, 1)) {
      throw mismatch(
          Stream.of(first, second).filter(Objects::nonNull).toArray(Value[]::new), new Block[0]);
    }
    Operation op = instantiate();
    op.linkOperands(first, second);
    op.shape = this;
    return op;
  }

  private boolean fits(@Nullable Value value, int index) {
    if (value == null) {
      return index >= operands.length;
    }
    value.requireAlive();
    return index < operands.length && value.type == operands[index];
  }

  private Operation instantiate() {
    Operation op = definition.instantiate();
    op.properties = properties;
    if (results.length == 1) {
      op.firstResult = new OpResult(op, results[0]);
    } else if (results.length > 1) {
      op.addResults(results);
    }
    if (attributes != DictionaryAttr.EMPTY) {
      op.ownExtras().attributes = attributes;
    }
    return op;
  }

  private IllegalArgumentException mismatch(Value[] values, Block[] targets) {
    return new IllegalArgumentException(
        String.format(
            "this shape of '%s' takes %s and %d successors, not %s and %d",
            definition,
            Arrays.toString(operands),
            successors,
            Value.typesOf(Arrays.asList(values)),
            targets.length));
  }

  static int hash(Operation op) {
    int hash = op.definition.hash + op.operandCount;
    if (op.properties != op.definition.defaultProperties) {
      for (Attribute property : op.properties) {
        hash = 31 * hash + (property == null ? 0 : property.hashCode());
      }
    }
    if (op.firstResult != null) {
      hash = 31 * hash + op.firstResult.type.hashCode();
    }
    for (int i = 0; i < op.operandCount; i++) {
      hash = 31 * hash + op.getOperand(i).type.hashCode();
    }
    if (op.extras != Extras.NONE) {
      for (Value result : op.extras.laterResults) {
        hash = 31 * hash + result.type.hashCode();
      }
      hash += op.extras.attributes.isEmpty() ? 0 : op.extras.attributes.hashCode();
    }
    return hash;
  }

  boolean fits(Operation op) {
    boolean same =
        (definition == op.definition || definition.equals(op.definition))
            && attributes == op.extras.attributes
            && successors == op.extras.edges.length
            && operands.length == op.operandCount
            && results.length == op.getResultCount();
    for (int i = 0; same && properties != op.properties && i < properties.length; i++) {
      same = properties[i] == op.properties[i];
    }
    for (int i = 0; same && i < operands.length; i++) {
      same = operands[i] == op.getOperand(i).type;
    }
    for (int i = 0; same && i < results.length; i++) {
      same = results[i] == op.getResult(i).type;
    }
    return same;
  }
}
