package dev.irdl.tests.flow;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.internal.dataflow.Ranges;
import dev.irdl.rewrite.ConstantMaterializer;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.Pure;
import dev.irdl.trait.VariableSlot;
import java.util.List;
import java.util.Optional;

/** The numbers, variables and checks of the language. */
public final class Expressions {
  private Expressions() {}

  public static final class Numbers implements ConstantMaterializer {
    @Override
    public Optional<Operation> materialize(Attribute value, Type type) {
      return Optional.of(
          new OpDraft(Imp.dialect().findOp("number").orElseThrow())
              .set("constantValue", value)
              .set("result", List.of(type))
              .create());
    }
  }

  @OpDef(name = "number")
  public abstract static class Literal extends Operation implements ConstantLike {
    @Override
    @Property
    public abstract Attribute constantValue();

    @Result
    public abstract Value result();
  }

  @OpBase(traits = Pure.class)
  public abstract static class Binary extends Operation implements Foldable, HasIntegerRanges {
    @Operand
    public abstract Value lhs();

    @Operand
    public abstract Value rhs();

    @Result
    public abstract Value result();

    abstract long evaluate(long a, long b);

    @Override
    public Fold fold() {
      return Match.integer(lhs()).isPresent() && Match.integer(rhs()).isPresent()
          ? Fold.to(
              IntegerAttr.wrapping(
                  evaluate(Match.integer(lhs()).getAsLong(), Match.integer(rhs()).getAsLong()),
                  result().getType()))
          : Fold.none();
    }
  }

  @OpDef(name = "plus")
  public abstract static class Plus extends Binary {
    @Override
    long evaluate(long a, long b) {
      return a + b;
    }

    @Override
    public IntegerRange rangeOf(Value result, Ranges ranges) {
      return ranges.of(lhs()).plus(ranges.of(rhs()));
    }
  }

  @OpDef(name = "mask")
  public abstract static class Mask extends Binary {
    @Override
    long evaluate(long a, long b) {
      return a & b;
    }

    @Override
    public IntegerRange rangeOf(Value result, Ranges ranges) {
      return ranges.of(lhs()).and(ranges.of(rhs()));
    }
  }

  @OpDef(name = "less")
  public abstract static class Less extends Binary {
    @Override
    long evaluate(long a, long b) {
      return a < b ? 1 : 0;
    }

    @Override
    public IntegerRange rangeOf(Value result, Ranges ranges) {
      return ranges.of(lhs()).lessThanSigned(ranges.of(rhs()));
    }
  }

  @OpDef(name = "variable")
  public abstract static class Declare extends Operation implements VariableSlot, HasEffects {
    @Result
    public abstract Value cell();

    @Override
    public Optional<Type> slotType() {
      return Optional.of(Types.I64);
    }

    @Override
    public List<Effect> effects() {
      return List.of(Effect.allocate(cell()));
    }
  }

  @OpDef(name = "read")
  public abstract static class Read extends Operation implements VariableSlot.Load, HasEffects {
    @Override
    @Operand
    public abstract Value accessed();

    @Result
    public abstract Value result();

    @Override
    public List<Effect> effects() {
      return List.of(Effect.read(accessed()));
    }
  }

  @OpDef(name = "assign")
  public abstract static class Assign extends Operation implements VariableSlot.Store, HasEffects {
    @Override
    @Operand
    public abstract Value stored();

    @Override
    @Operand
    public abstract Value accessed();

    @Override
    public List<Effect> effects() {
      return List.of(Effect.write(accessed()));
    }
  }

  @OpDef(name = "check")
  public abstract static class Check extends Operation implements HasEffects, HasIntegerRanges {
    @Operand
    public abstract Value condition();

    @Override
    public List<Effect> effects() {
      return List.of(Effect.mayThrow());
    }

    @Override
    public IntegerRange rangeOf(Value defined, Ranges ranges) {
      return IntegerRange.full(defined.getType());
    }

    @Override
    public void simplify(Ranges ranges, Rewriter rewriter) {
      if (!ranges.of(condition()).contains(0)) {
        rewriter.erase(this);
      }
    }
  }

  /** It states nothing, so it may do anything. */
  @OpDef(name = "show")
  public abstract static class Show extends Operation {
    @Operand
    public abstract Value shown();
  }

  /** Breaks the rule that a fold changes nothing, by taking a constant operand into itself. */
  @OpDef(name = "absorb", traits = Pure.class)
  public abstract static class Absorb extends Operation implements Foldable {
    @Operand
    public abstract Value input();

    @Result
    public abstract Value result();

    @Override
    public Fold fold() {
      Match.constant(input()).ifPresent(constant -> setAttribute("absorbed", constant));
      return Fold.to(result());
    }
  }
}
