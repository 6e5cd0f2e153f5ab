package dev.irdl.passes.toy;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.check.I64;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.ConstantMaterializer;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.Pure;
import dev.irdl.trait.Speculatable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The ops that compute, and those that use memory. */
public final class Values {
  private Values() {}

  @OpDef(name = "number", format = "$value attr-dict")
  public abstract static class Literal extends Operation implements ConstantLike {
    @Property
    public abstract long value();

    @Result
    @I64
    public abstract Value result();

    @Override
    public Attribute constantValue() {
      return IntegerAttr.of(value(), Types.I64);
    }
  }

  /** Has no op for a negative number. */
  static final class Constants implements ConstantMaterializer {
    @Override
    public Optional<Operation> materialize(Attribute value, Type type) {
      long number = ((IntegerAttr) value).longValue();
      return number < 0 ? Optional.empty() : Optional.of(Toy.numberBuilder(number).build());
    }
  }

  @OpBase(format = "$lhs `,` $rhs attr-dict")
  public abstract static class Binary extends Operation {
    @Operand
    @I64
    public abstract Value lhs();

    @Operand
    @I64
    public abstract Value rhs();

    @Result
    @I64
    public abstract Value result();
  }

  @OpDef(
      name = "add",
      traits = {Pure.class, Commutative.class})
  public abstract static class Add extends Binary implements Foldable {
    @Override
    public Fold fold() {
      OptionalLong a = Match.integer(lhs());
      OptionalLong b = Match.integer(rhs());
      if (a.isPresent() && b.isPresent()) {
        return Fold.to(IntegerAttr.of(a.getAsLong() + b.getAsLong(), Types.I64));
      }
      return b.equals(OptionalLong.of(0)) ? Fold.to(lhs()) : Fold.none();
    }
  }

  @OpDef(
      name = "mul",
      traits = {Pure.class, Commutative.class})
  public abstract static class Mul extends Binary {
    @Canonicalize
    boolean addInsteadOfDoubling(Rewriter rewriter) {
      if (!Match.integer(rhs()).equals(OptionalLong.of(2))) {
        return false;
      }
      rewriter.replace(this, Toy.add(rewriter, lhs(), lhs()));
      return true;
    }
  }

  @OpDef(name = "div", traits = NoMemoryEffect.class)
  public abstract static class Div extends Binary implements Speculatable {
    @Override
    public boolean isSpeculatable() {
      return Match.integer(rhs()).orElse(0) > 0;
    }
  }

  /** Folds to something that its result cannot be. */
  @OpDef(name = "misfold", format = "$input `:` type($input) attr-dict")
  public abstract static class Misfold extends Operation implements Foldable {
    @Operand
    public abstract Value input();

    @Result
    @I64
    public abstract Value result();

    @Override
    public Fold fold() {
      return Fold.to(input());
    }
  }

  @OpDef(name = "load", format = "$address attr-dict")
  public abstract static class Load extends Operation implements HasEffects {
    @Operand
    @I64
    public abstract Value address();

    @Result
    @I64
    public abstract Value result();

    @Override
    public List<Effect> effects() {
      return List.of(Effect.read(address()));
    }
  }

  @OpDef(name = "store", format = "$value `to` $address attr-dict")
  public abstract static class Store extends Operation implements HasEffects {
    @Operand
    @I64
    public abstract Value value();

    @Operand
    @I64
    public abstract Value address();

    @Override
    public List<Effect> effects() {
      return List.of(Effect.write(address()));
    }
  }
}
