package dev.irdl.internal.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * All that an op without regions is, but for its place and the values and blocks that it uses: its
 * definition, constants, operand types, result types and number of successors. It is immutable.
 */
@SuppressWarnings("ReferenceEquality") // Attributes are interned.
public final class OpShape {
  private static final IrAccess ACCESS = IrAccess.get();

  final int hash;
  private final OpDefinition definition;
  private final @Nullable Attribute[] properties;
  private final DictionaryAttr attributes;
  private final Type[] operands;
  private final Type[] results;
  private final int successors;

  private OpShape(Operation op) {
    hash = hash(op);
    definition = op.getDefinition();
    properties = ACCESS.properties(op); // Ops replace this array, and never write to it.
    attributes = op.getAttributes();
    successors = op.getSuccessorCount();
    operands = new Type[op.getOperandCount()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = op.getOperand(i).getType();
    }
    results = new Type[op.getResultCount()];
    for (int i = 0; i < results.length; i++) {
      results[i] = op.getResult(i).getType();
    }
  }

  /** Returns whether an op has no regions, and so has a shape. */
  public static boolean existsFor(Operation op) {
    return op.getRegionCount() == 0;
  }

  /**
   * Returns the shape that an op has now.
   *
   * @throws IllegalArgumentException if the op has regions
   */
  public static OpShape of(Operation op) {
    OpShape shape = ACCESS.shape(op);
    if (shape == null) {
      if (!existsFor(op)) {
        throw new IllegalArgumentException(
            "'" + op.getName() + "' has regions, so it has no shape");
      }
      shape = new OpShape(op);
      ACCESS.setShape(op, shape);
    }
    return shape;
  }

  /** Returns a detached op of this shape with no location, given values and blocks that fit it. */
  public Operation create(Value[] values, Block[] targets) {
    Operation op = ACCESS.create(definition, properties, attributes, values, results, targets);
    ACCESS.setShape(op, this);
    return op;
  }

  static int hash(Operation op) {
    int hash = op.getDefinition().hashCode() + op.getAttributes().hashCode();
    for (Attribute property : ACCESS.properties(op)) {
      hash = 31 * hash + (property == null ? 0 : property.hashCode());
    }
    for (int i = 0, count = op.getResultCount(); i < count; i++) {
      hash = 31 * hash + op.getResult(i).getType().hashCode();
    }
    for (int i = 0, count = op.getOperandCount(); i < count; i++) {
      hash = 31 * hash + op.getOperand(i).getType().hashCode();
    }
    return hash;
  }

  boolean fits(Operation op) {
    boolean same =
        (definition == op.getDefinition() || definition.equals(op.getDefinition()))
            && attributes == op.getAttributes()
            && successors == op.getSuccessorCount()
            && operands.length == op.getOperandCount()
            && results.length == op.getResultCount();
    for (int i = 0; same && properties != ACCESS.properties(op) && i < properties.length; i++) {
      same = properties[i] == ACCESS.properties(op)[i];
    }
    for (int i = 0; same && i < operands.length; i++) {
      same = operands[i] == op.getOperand(i).getType();
    }
    for (int i = 0; same && i < results.length; i++) {
      same = results[i] == op.getResult(i).getType();
    }
    return same;
  }
}
