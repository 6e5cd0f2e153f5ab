package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Poison;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.conversion.Splittable;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.internal.dataflow.Ranges;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.syntax.Slot;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import java.util.ArrayList;
import java.util.List;

/** Picks one of two values, or with a condition for each element, each element from one of them. */
@OpDef(
    name = "select",
    traits = Pure.class,
    format =
        "$condition `,` $true_value `,` $false_value attr-dict `:` custom<Types>(type($condition), type($result))")
public abstract class SelectOp extends Operation implements HasIntegerRanges, Foldable, Splittable {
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
    if (stated instanceof ShapedType
        && !stated.equals(ShapedType.i1SameShape(result().getType()))) {
      throw check.error(
          "needs one condition, or one for each element of %s, but has %s",
          result().getType(), stated);
    }
  }

  @Override
  public boolean sharesOperand(int index) {
    return index == 0;
  }

  @Override
  public boolean acceptsPart(Type part) {
    Type stated = condition().getType();
    return !(stated instanceof ShapedType) || stated.equals(ShapedType.i1SameShape(part));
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

  @Override
  public Fold fold() {
    if (trueValue().equals(falseValue())) {
      return Fold.to(trueValue());
    }
    Scalar known = Scalar.match(condition());
    if (known != null) {
      return Fold.to(known.isZero() ? falseValue() : trueValue());
    }
    if (Poison.match(trueValue()) != null) {
      return Fold.to(falseValue());
    }
    if (Poison.match(falseValue()) != null) {
      return Fold.to(trueValue());
    }
    if (result().getType().equals(Types.I1) && isOneOrZero(trueValue(), falseValue())) {
      return Fold.to(condition());
    }
    if (Producers.of(condition()) instanceof CmpIOp test
        && test.predicate().isEquality()
        && choosesBetween(test.lhs(), test.rhs())) {
      return Fold.to(test.predicate() == CmpIPredicate.EQ ? falseValue() : trueValue());
    }
    return pickElements();
  }

  private boolean choosesBetween(Value one, Value other) {
    return (trueValue().equals(one) && falseValue().equals(other))
        || (trueValue().equals(other) && falseValue().equals(one));
  }

  private Fold pickElements() {
    if (ConstantLike.valueOf(condition()) instanceof DenseElementsAttr mask
        && ConstantLike.valueOf(trueValue()) instanceof DenseElementsAttr ifTrue
        && ConstantLike.valueOf(falseValue()) instanceof DenseElementsAttr ifFalse) {
      List<Attribute> picked = new ArrayList<>();
      for (int i = 0; i < mask.scalars().size(); i++) {
        picked.add((mask.scalars().getBits(i) != 0 ? ifTrue : ifFalse).get(i));
      }
      return Fold.to(DenseElementsAttr.of(ifTrue.type(), picked));
    }
    return Fold.none();
  }

  /** {@code select(c, select(c, a, b), d)} is {@code select(c, a, d)}, and likewise for false. */
  @Canonicalize
  boolean skipRepeatedChoice(Rewriter rewriter) {
    for (int side = 1; side <= 2; side++) {
      if (Producers.of(getOperand(side)) instanceof SelectOp inner
          && inner.condition().equals(condition())) {
        int index = side;
        rewriter.modify(this, () -> setOperand(index, inner.getOperand(index)));
        return true;
      }
    }
    return false;
  }

  @Canonicalize
  boolean swapInsteadOfNegating(Rewriter rewriter) {
    Value opposite = XOrIOp.complemented(condition());
    if (opposite == null) {
      return false;
    }
    rewriter.modify(this, () -> replaceOperands(List.of(opposite, falseValue(), trueValue())));
    return true;
  }

  /** A choice between one and zero is the condition, or its opposite, as a number. */
  @Canonicalize
  boolean useConditionAsNumber(Rewriter rewriter) {
    if (!(result().getType() instanceof IntegerType type && type.isSignless())) {
      return false;
    }
    boolean opposite = isOneOrZero(falseValue(), trueValue());
    if (!opposite && !isOneOrZero(trueValue(), falseValue())) {
      return false;
    }
    Value bit =
        opposite ? Arith.xori(rewriter, condition(), Arith.constant(rewriter, true)) : condition();
    rewriter.replace(this, type.width() == 1 ? bit : Arith.extui(rewriter, bit, type));
    return true;
  }

  private static boolean isOneOrZero(Value one, Value zero) {
    return Scalar.matches(one, Scalar::isOne) && Scalar.matches(zero, Scalar::isZero);
  }

  @Override
  public IntegerRange rangeOf(Value result, Ranges ranges) {
    IntegerRange truth = ranges.of(condition());
    return truth.isConstant()
        ? ranges.of(truth.contains(0) ? falseValue() : trueValue())
        : ranges.of(trueValue()).union(ranges.of(falseValue()));
  }
}
