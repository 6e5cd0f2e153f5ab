package dev.irdl.math;

import dev.irdl.annotation.Check;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.ir.Operation;
import dev.irdl.syntax.Slot;
import java.util.Collections;

/**
 * An op whose later operands have the type of its first. In generic form, a tensor among them may
 * say more or less about its sizes than the first does.
 */
interface MatchedOperands extends PartialSyntax {
  /** Accepts the type that a variable is bound to, and tensors that could turn out to have it. */
  @Check(CanBe.Matcher.class)
  @interface CanBe {
    Class<?> value();

    record Matcher(Constraint first) implements Constraint {
      @Override
      public boolean matches(Attribute attribute, Bindings bindings) {
        return first.matches(attribute, bindings)
            || (attribute instanceof RankedTensorType type
                && bindings.get((VarConstraint) first).orElse(null)
                    instanceof RankedTensorType other
                && type.elementType().equals(other.elementType())
                && type.hasCompatibleShape(other));
      }

      @Override
      public String describe() {
        return first.describe();
      }

      @Override
      public String describe(Bindings bindings) {
        return first.describe(bindings);
      }
    }
  }

  @Override
  default boolean fitsSyntax() {
    Operation op = asOperation();
    return Collections.frequency(op.getOperandTypes(), op.getResult(0).getType())
        == op.getOperandCount();
  }

  @Parse("SameType")
  static void parseSameType(OpParser parser, Type result, Slot<Type> operand) {
    operand.set(result);
  }

  @Print("SameType")
  static void printSameType(OpPrinter printer, Type result, Type operand) {}
}
