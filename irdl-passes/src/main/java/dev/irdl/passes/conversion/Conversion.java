package dev.irdl.passes.conversion;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.Pattern;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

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
  final List<Pattern> patterns;
  final List<Class<?>> retyped;

  private Conversion(Builder builder) {
    this.target = builder.target;
    this.types = builder.types;
    this.casts = builder.casts;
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
    private final List<Pattern> patterns = new ArrayList<>();
    private final List<Class<?>> retyped = new ArrayList<>();
    private final TypeConverter types;
    private ConversionTarget target;
    private CastBuilder casts = CastBuilder.unrealized();

    private Builder(ConversionTarget target, TypeConverter types) {
      this.target = target;
      this.types = types;
    }

    /** Adds a rewrite for every op of a class. */
    public <O> Builder convert(Class<O> kind, BiConsumer<? super O, ConversionRewriter> rewrite) {
      return tryConvert(
          kind,
          (op, rewriter) -> {
            rewrite.accept(op, rewriter);
            return true;
          });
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

    /** Adds a pattern that needs no converted operands. */
    public Builder add(Pattern pattern) {
      patterns.add(pattern);
      return this;
    }

    /**
     * Keeps the ops of some classes or interfaces but converts their types: those of operands,
     * results and block arguments, and the stated type of a {@link FunctionLike}. Such an op is
     * legal just when its types are. One that is {@link dev.irdl.rewrite.Splittable} is copied for
     * each part where a single operand or result turns into several or none.
     */
    public Builder retype(Class<?>... kinds) {
      for (Class<?> kind : kinds) {
        retyped.add(kind);
        target = target.allowingIf(kind, op -> types.hasLegalTypes((Operation) op));
        add(
            Pattern.on(
                    kind,
                    (op, rewriter) -> Retyping.apply((Operation) op, (ConversionRewriter) rewriter))
                .named("retype"));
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

    /** Returns the conversion. */
    public Conversion build() {
      return new Conversion(this);
    }
  }
}
