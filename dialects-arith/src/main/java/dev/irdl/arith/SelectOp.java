package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.syntax.Slot;
import dev.irdl.trait.Pure;

/** Picks one of two values, or with a condition for each element, each element from one of them. */
@OpDef(
    name = "select",
    traits = Pure.class,
    format =
        "$condition `,` $true_value `,` $false_value attr-dict `:` custom<Types>(type($condition), type($result))")
public abstract class SelectOp extends Operation {
  @Var
  @interface T {}

  /** An {@code i1}, or one for each element. */
  @Operand
  @Like(I1.class)
  public abstract Value condition();

  /** What is picked where the condition holds. */
  @Operand(name = "true_value")
  @T
  public abstract Value trueValue();

  /** What is picked where it does not. */
  @Operand(name = "false_value")
  @T
  public abstract Value falseValue();

  /** What has been picked. */
  @Result
  @T
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    Type stated = condition().getType();
    if (stated instanceof ShapedType && !stated.equals(Shapes.conditionFor(result().getType()))) {
      throw check.error(
          "needs one condition, or one for each element of %s, but has %s",
          result().getType(), stated);
    }
  }

  @Parse("Types")
  static void parseTypes(OpParser parser, Slot<Type> condition, Slot<Type> result) {
    Type first = parser.type();
    boolean both = parser.accept(",");
    condition.set(both ? first : Types.I1);
    result.set(both ? parser.type() : first);
  }

  @Print("Types")
  static void printTypes(OpPrinter printer, Type condition, Type result) {
    if (condition instanceof ShapedType) {
      printer.print(condition).print(", ");
    }
    printer.print(result);
  }
}
