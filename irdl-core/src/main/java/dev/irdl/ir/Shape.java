package dev.irdl.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The key of a {@link ShapeCache}: what an op was like at one time. It reads the op's fields
 * directly, since it is asked about every op, often before the JIT has inlined anything.
 */
@SuppressWarnings("ReferenceEquality") // Attributes are interned.
final class Shape {
  private final OpDefinition definition;
  private final @Nullable Attribute[] properties;
  private final DictionaryAttr attributes;
  private final @Nullable Type firstResult;
  private final @Nullable Type firstOperand;
  private final @Nullable Type secondOperand;
  private final Type[] laterOperands;
  private final Type[] laterResults;

  Shape(Operation op) {
    definition = op.definition;
    properties = op.properties; // Ops replace this array, and never write to it.
    attributes = op.extras.attributes;
    firstResult = op.firstResult == null ? null : op.firstResult.type;
    firstOperand = op.firstOperand == null ? null : op.firstOperand.value.type;
    secondOperand = op.secondOperand == null ? null : op.secondOperand.value.type;
    laterOperands = new Type[op.extras.laterOperands.length];
    for (int i = 0; i < laterOperands.length; i++) {
      laterOperands[i] = op.extras.laterOperands[i].value.type;
    }
    laterResults = new Type[op.extras.laterResults.length];
    for (int i = 0; i < laterResults.length; i++) {
      laterResults[i] = op.extras.laterResults[i].type;
    }
  }

  static int hash(Operation op) {
    int hash = op.definition.hash;
    if (op.properties != op.definition.defaultProperties) {
      for (Attribute property : op.properties) {
        hash = 31 * hash + System.identityHashCode(property);
      }
    }
    Type result = op.firstResult == null ? null : op.firstResult.type;
    Type first = op.firstOperand == null ? result : op.firstOperand.value.type;
    Type second = op.secondOperand == null ? first : op.secondOperand.value.type;
    hash += System.identityHashCode(result);
    if (first != result || second != result) {
      hash += 31 * (System.identityHashCode(first) + 31 * System.identityHashCode(second));
    }
    return op.extras == Extras.NONE ? hash : hash + hash(op.extras);
  }

  private static int hash(Extras extras) {
    int hash = System.identityHashCode(extras.attributes);
    for (Use operand : extras.laterOperands) {
      hash = 31 * hash + System.identityHashCode(operand.value.type);
    }
    for (Value result : extras.laterResults) {
      hash = 31 * hash + System.identityHashCode(result.type);
    }
    return hash;
  }

  boolean fits(Operation op) {
    Extras extras = op.extras;
    return (definition == op.definition || definition.equals(op.definition))
        && (properties == op.properties || Arrays.equals(properties, op.properties))
        && attributes == extras.attributes
        && firstResult == (op.firstResult == null ? null : op.firstResult.type)
        && firstOperand == (op.firstOperand == null ? null : op.firstOperand.value.type)
        && secondOperand == (op.secondOperand == null ? null : op.secondOperand.value.type)
        && laterOperands.length == extras.laterOperands.length
        && laterResults.length == extras.laterResults.length
        && (extras == Extras.NONE || fitsLaterValues(extras));
  }

  private boolean fitsLaterValues(Extras extras) {
    boolean same = true;
    for (int i = 0; i < laterOperands.length; i++) {
      same &= laterOperands[i] == extras.laterOperands[i].value.type;
    }
    for (int i = 0; i < laterResults.length; i++) {
      same &= laterResults[i] == extras.laterResults[i].type;
    }
    return same;
  }
}
