package dev.irdl.dsl.kit;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Eq;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.Not;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.check.OfType;
import dev.irdl.check.Range;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;
import java.util.List;
import java.util.Optional;

/** Ops whose result types follow from something else. */
@SuppressWarnings("SameNameButDifferent") // Each op has its own variables.
public final class Typed {
  private Typed() {}

  /** Shares members, a variable, traits and a format among ops. */
  @OpBase(traits = Pure.class, format = "$lhs `,` $rhs attr-dict `:` type($result)")
  public abstract static class Binary extends Operation {
    @Var
    @Not(VecType.class)
    @interface T {}

    @Operand
    @T
    public abstract Value lhs();

    @Operand
    @T
    public abstract Value rhs();

    @Result
    @T
    public abstract Value result();
  }

  /** Narrows the inherited variable. */
  @OpDef(name = "add", traits = Commutative.class)
  public abstract static class Add extends Binary {
    @Var
    @SignlessInteger
    @interface T {}

    @Canonicalize
    boolean takeLhs(Rewriter rewriter) {
      rewriter.replace(this, lhs());
      return true;
    }

    @Canonicalize
    boolean decline(Rewriter rewriter) {
      return false;
    }
  }

  /** Ends with a result whose type must be given. */
  public abstract static class Conversion extends Operation {
    @Operand
    public abstract Value input();

    @Result
    public abstract Value output();
  }

  /** Adds an operand to those of its base. */
  @OpDef(name = "scale")
  public abstract static class Scale extends Conversion {
    @Operand
    public abstract Value factor();
  }

  /** Has a result of a fixed type. */
  @OpDef(name = "token", format = "attr-dict")
  public abstract static class Token extends Operation {
    @Result
    @Base(Attrs.TokenType.class)
    public abstract Value token();
  }

  /** Infers through a parameter. */
  @OpDef(name = "first", format = "$vector attr-dict `:` type($vector)")
  public abstract static class First extends Operation {
    @Var
    @Real
    @interface E {}

    @Operand
    @Param(base = VecType.class, names = "element", of = E.class)
    public abstract Value vector();

    @Result
    @E
    public abstract Value element();
  }

  /** Infers into a parameter. */
  @OpDef(name = "twice", format = "$element attr-dict `:` qualified(type($vector))")
  public abstract static class Twice extends Operation {
    @Var
    @interface E {}

    @Eq
    @interface Two {
      long VALUE = 2;
    }

    @Operand
    @E
    public abstract Value element();

    @Result
    @Param(
        base = VecType.class,
        of = {Two.class, E.class})
    public abstract Value vector();
  }

  /** Spells a variable, from which all its types follow. */
  @OpDef(name = "last", format = "$pair attr-dict `:` var($E)")
  public abstract static class Last extends Operation {
    @Var
    @Real
    @interface E {}

    @Operand
    @Param(
        base = VecType.class,
        of = {Twice.Two.class, E.class})
    public abstract Value pair();

    @Result
    @E
    public abstract Value element();
  }

  /** Fixes an enum parameter, and one that has a storage of its own. */
  @OpDef(name = "blush", format = "attr-dict")
  public abstract static class Blush extends Operation {
    @Eq
    @interface Red {
      Colour VALUE = Colour.RED;
    }

    @Eq
    @interface Three {
      long VALUE = 3;
    }

    @Result
    @Param(
        base = Attrs.PaintedType.class,
        of = {Red.class, Three.class})
    public abstract Value result();
  }

  /** Takes its type from a property. */
  @OpDef(name = "constant", format = "attr-dict $value")
  public abstract static class Constant extends Operation {
    @Var
    @interface T {}

    @Property
    @OfType(T.class)
    public abstract TypedAttr value();

    @Result
    @T
    public abstract Value result();
  }

  /** Derives its type with a method. */
  @OpDef(name = "append", format = "$front `,` $back attr-dict `:` type($front) `,` type($back)")
  public abstract static class Append extends Operation {
    @Operand
    @Base(VecType.class)
    public abstract Value front();

    @Operand
    @Base(VecType.class)
    public abstract Value back();

    @Result
    public abstract Value whole();

    @Infer("whole")
    static VecType sum(VecType front, VecType back) {
      if (!front.element().equals(back.element())) {
        throw new IllegalArgumentException("the elements differ");
      }
      return Kit.vecType(front.size() + back.size(), front.element());
    }
  }

  /** Takes its type from a variadic, which may be empty. */
  @OpDef(name = "sum", format = "$terms attr-dict `:` type($total)")
  public abstract static class Sum extends Operation {
    @Var
    @interface T {}

    @Operand
    @T
    public abstract List<Value> terms();

    @Result
    @T
    public abstract Value total();
  }

  /** Derives an optional result from an optional operand and a property. */
  @OpDef(name = "widen", format = "($input^ `:` type($input))? (`by` $factor^)? attr-dict")
  public abstract static class Widen extends Operation {
    @Operand
    @Real
    public abstract Optional<Value> input();

    @Property(defaultValue = "2")
    @Range(min = 1, max = 8)
    public abstract int factor();

    @Result
    public abstract Optional<Value> output();

    @Infer(
        value = "output",
        from = {"input", "factor"})
    static Optional<Type> widened(Optional<Type> element, int size) {
      return element.map(type -> Kit.vecType(size, type));
    }
  }
}
