package dev.irdl.dsl.kit;

import dev.irdl.annotation.AllOf;
import dev.irdl.annotation.Check;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Verification;
import dev.irdl.check.I1;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import java.util.List;

/** An op with traits, an interface, checks and a hook that its own dialect defines. */
@OpDef(
    name = "checked",
    traits = Checked.Unused.class,
    format = "$input `by` $step attr-dict `:` type($input)")
@HasParent(Control.Scope.class)
@Checked.AtMostAttributes(1)
public abstract class Checked extends Operation implements Costly {
  /** A trait with a verifier. */
  public static final class Unused implements Trait {
    @Override
    public void verify(Operation op, Verification check) {
      check.require(!op.hasUses(), "must be unused");
    }
  }

  /** A trait with an argument. */
  @Check(AtMostAttributes.Rule.class)
  @interface AtMostAttributes {
    int value();

    record Rule(int limit) implements Trait {
      @Override
      public void verify(Operation op, Verification check) {
        check.require(op.getAttributes().names().size() <= limit, "has too many attributes");
      }
    }
  }

  /** A check with arguments of several kinds. */
  @Check(MultipleOf.Rule.class)
  @interface MultipleOf {
    long[] value();

    String unit() default "steps";

    record Rule(List<Long> divisors, String unit) implements Constraint {
      @Override
      public boolean matches(Attribute attribute, Bindings bindings) {
        return attribute instanceof IntegerAttr number
            && divisors.stream().anyMatch(each -> number.longValue() % each == 0);
      }

      @Override
      public String describe() {
        return "a multiple of " + divisors + " " + unit;
      }
    }
  }

  /** A check with no arguments, named by its class. */
  public record Wide() implements Constraint {
    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerType type && type.width() > 8;
    }

    @Override
    public String describe() {
      return "wider than a byte";
    }
  }

  @Operand
  @AllOf({IntegerType.class, Wide.class})
  public abstract Value input();

  @Property
  @MultipleOf({2, 3})
  public abstract long step();

  @Result
  @I1
  public abstract Value done();

  @Override
  public long cost() {
    return step();
  }

  @Override
  protected void verify(Verification check) {
    check.require(step() != 0, "would never end");
  }
}
