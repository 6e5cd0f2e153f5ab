package dev.irdl.passes.conversion;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.passes.internal.greedy.PatternIndex;
import dev.irdl.rewrite.Pattern;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Rewrites the ops that a {@link ConversionTarget} does not allow, outermost first, and then the
 * ops that those rewrites make. It is immutable, and may be used on several isolated ops at once.
 *
 * <p>The op that it is applied to is never replaced. It is {@linkplain Builder#retype retyped} if
 * that can be done in place, as for a function. If it is illegal and needs any other of the
 * patterns, the conversion is refused before anything changes.
 *
 * <p>Nothing is undone: the first pattern that applies to an op decides, and a conversion that
 * fails leaves the IR partly converted.
 */
public final class Conversion {
  final ConversionTarget target;
  final TypeConverter types;
  final CastBuilder casts;
  final List<ConversionPattern> patterns;
  final List<Class<?>> retyped;
  final boolean lastToFirst;

  private Conversion(Builder builder) {
    this.target = builder.target;
    this.types = builder.types;
    this.casts = builder.casts;
    this.lastToFirst = builder.lastToFirst;
    this.patterns = List.copyOf(builder.patterns);
    this.retyped = List.copyOf(builder.retyped);
  }

  /** Starts a conversion that changes no types. */
  public static Builder to(ConversionTarget target) {
    return to(target, TypeConverter.identity());
  }

  /** Starts a conversion. */
  public static Builder to(ConversionTarget target, TypeConverter types) {
    return new Builder(target, types);
  }

  /**
   * Converts what an op holds. Ops that the target does not mention stay if no pattern applies.
   *
   * @throws DiagnosticException that names the first illegal op that is left
   */
  public void applyPartial(Operation root) {
    new Legalizer(this, false).run(root);
  }

  /**
   * Converts what an op holds, so that only ops that the target allows are left, and no type that
   * the converter converts. An op that has such a type is illegal whatever the target says.
   *
   * @throws DiagnosticException that names the first other op that is left
   */
  public void applyFull(Operation root) {
    new Legalizer(this, true).run(root);
  }

  /** Gathers the patterns of a conversion, which are tried in order. */
  public static final class Builder {
    private final List<ConversionPattern> patterns = new ArrayList<>();
    private final List<Class<?>> retyped = new ArrayList<>();
    private final TypeConverter types;
    private ConversionTarget target;
    private CastBuilder casts = CastBuilder.unrealized();
    private boolean lastToFirst;

    private Builder(ConversionTarget target, TypeConverter types) {
      this.target = target;
      this.types = types;
    }

    /** Adds a rewrite for every op of a class. */
    public <O> Builder convert(Class<O> kind, BiConsumer<? super O, ConversionRewriter> rewrite) {
      return tryConvert(kind, neverDeclining(rewrite));
    }

    /**
     * Adds one rewrite for all ops of a dialect. If it hands each to the dialect's generated {@code
     * Visitor}, the lowering stops compiling when the dialect gains an op.
     *
     * <pre>{@code
     * builder.convert(Cmath.dialect(), (op, rewriter) -> new ToArith(rewriter).visit(op));
     * }</pre>
     */
    public Builder convert(Dialect dialect, BiConsumer<Operation, ConversionRewriter> rewrite) {
      return tryConvert(dialect, neverDeclining(rewrite));
    }

    private static <O> BiPredicate<O, ConversionRewriter> neverDeclining(
        BiConsumer<O, ConversionRewriter> rewrite) {
      return (op, rewriter) -> {
        rewrite.accept(op, rewriter);
        return true;
      };
    }

    /**
     * Adds a rewrite that may decline an op, by changing nothing and returning false. {@link
     * ConversionRewriter#decline} gives the reason.
     */
    public <O> Builder tryConvert(
        Class<O> kind, BiPredicate<? super O, ConversionRewriter> rewrite) {
      return add(
          Pattern.on(kind, (op, rewriter) -> rewrite.test(op, (ConversionRewriter) rewriter)));
    }

    /** Adds one rewrite for all ops of a dialect, which may decline an op by returning false. */
    public Builder tryConvert(Dialect dialect, BiPredicate<Operation, ConversionRewriter> rewrite) {
      return add(
          "the lowering of '" + dialect.name() + "'",
          op -> dialect.indexOf(op.getDefinition()) >= 0,
          rewrite);
    }

    /** Adds a pattern that needs no converted operands. */
    public Builder add(Pattern pattern) {
      patterns.add(new ConversionPattern(pattern, op -> true));
      return this;
    }

    /**
     * Adds the folds and canonical forms of a dialect's ops. An op that they change in place is
     * looked at again, so the patterns that are added after this see it in its simplest form.
     */
    public Builder simplify(Dialect dialect) {
      return add(
          "the simplification of '" + dialect.name() + "'",
          op -> dialect.indexOf(op.getDefinition()) >= 0,
          PatternIndex::simplify);
    }

    private Builder add(
        String name,
        Predicate<Operation> scope,
        BiPredicate<Operation, ConversionRewriter> rewrite) {
      Pattern pattern =
          Pattern.on(
              Operation.class, (op, rewriter) -> rewrite.test(op, (ConversionRewriter) rewriter));
      patterns.add(new ConversionPattern(pattern.named(name), scope));
      return this;
    }

    /**
     * Keeps the ops of some classes or interfaces but converts their types: those of operands,
     * results and block arguments, and the stated type of a {@link FunctionLike}. Such an op is
     * legal just when its types are. One that is {@link dev.irdl.passes.conversion.Splittable} is
     * copied for each part where a single operand or result turns into several or none.
     */
    public Builder retype(Class<?>... kinds) {
      for (Class<?> kind : kinds) {
        retyped.add(kind);
        target = target.withRule(kind, types::hasLegalTypes);
        add("retype", op -> op.as(kind).isPresent(), Retyping::apply);
      }
      return this;
    }

    /**
     * Sets what is built where types still meet at the end, in place of {@link
     * CastBuilder#unrealized}.
     */
    public Builder castWith(CastBuilder builder) {
      casts = builder;
      return this;
    }

    /**
     * Converts the ops of each block from the last to the first, and still the outermost first. Use
     * it where patterns split blocks: a split moves the ops after it, so in the usual order a long
     * block takes quadratic time.
     */
    public Builder lastToFirst() {
      lastToFirst = true;
      return this;
    }

    /** Returns the conversion. */
    public Conversion build() {
      return new Conversion(this);
    }
  }
}
