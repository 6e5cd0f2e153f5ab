package dev.irdl.dsl.kit;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.check.I1;
import dev.irdl.check.I32;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;

/** Ops with optional, variadic and nested members. */
public final class Arities {
  private Arities() {}

  /** Has operands of every arity, whose sizes are stored. */
  @OpDef(
      name = "operands",
      format =
          """
      `[` $many `]` $one (`with` $maybe^ `:` type($maybe))? `in` $groups attr-dict
      `:` type($one) `[` type($many) `]` type($groups)""")
  public abstract static class Operands extends Operation {
    @Operand
    public abstract List<Value> many();

    @Operand
    public abstract Value one();

    @Operand
    public abstract Optional<Value> maybe();

    @Operand(segments = "group_sizes")
    public abstract List<List<Value>> groups();

    public abstract void setMany(List<Value> values);

    public abstract void setOne(Value value);

    public abstract void setMaybe(Optional<Value> value);

    public abstract void setGroups(List<List<Value>> values);
  }

  /** Has results of every arity, and writes whole lists. */
  @OpDef(
      name = "results",
      format = "`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class Results extends Operation {
    @Operand
    public abstract List<Value> left();

    @Operand
    public abstract List<Value> right();

    @Result
    public abstract Optional<Value> maybe();

    @Result
    public abstract Value one();

    @Result
    public abstract List<Value> many();
  }

  /** Has optional and variadic results whose type is fixed. */
  @OpDef(name = "counted", format = "attr-dict `:` type(results)")
  public abstract static class Counted extends Operation {
    @Result
    @I1
    public abstract Optional<Value> flag();

    @Result
    @Index
    public abstract List<Value> indices();
  }

  /** Has equal sizes, with an optional member among them. */
  @OpDef(
      name = "zip",
      equalOperandSizes = true,
      equalResultSizes = true,
      format = "operands attr-dict `:` type(operands) `->` type(results)")
  public abstract static class Zip extends Operation {
    @Operand
    public abstract List<Value> left();

    @Operand
    public abstract Value middle();

    @Operand
    public abstract Optional<Value> right();

    @Result
    public abstract List<Value> firsts();

    @Result
    public abstract List<Value> seconds();
  }

  /**
   * Has only the generic syntax, and members named like parts of the library and of generated code.
   */
  @OpDef(name = "class")
  public abstract static class Awkward extends Operation {
    @Operand
    public abstract List<Value> operands();

    @Operand
    public abstract Value builder();

    @Operand
    public abstract Optional<Value> context();

    @Property
    public abstract String name();

    @Property
    public abstract Type type();

    @Property
    public abstract Optional<Long> location();

    @Property
    public abstract boolean build();

    @Property
    public abstract Optional<Side> insert();

    @Property
    public abstract Optional<String> value();

    @Property
    public abstract Optional<String> definition();

    @Property(storage = I32.class)
    public abstract Optional<Long> i32();

    @Property
    public abstract long resultType();

    @Property(name = "default")
    public abstract Optional<String> fallback();

    @Result
    public abstract Value result();

    @Result
    public abstract List<Value> results();

    public abstract void setValue(String value);
  }
}
