package dev.irdl.irdl.internal.load;

import dev.irdl.constraint.Constraint;
import dev.irdl.irdl.internal.language.Expression;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.irdl.internal.model.Term;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a name in a constraint of the {@code .irdl} language refers to. */
sealed interface ResolvedName {
  /**
   * An alias, a named constraint or a variable that is being loaded. It is read once, when it is
   * first needed.
   */
  final class Deferred implements ResolvedName {
    private final Scope scope;
    private final Text name;
    private final Expression expression;
    private final UnaryOperator<Term> finish;
    private @Nullable Term term;
    private @Nullable PlainKind kind;
    private boolean knowsKind;
    private boolean isReadingKind;
    private boolean isReadingTerm;

    Deferred(Scope scope, Text name, Expression expression, UnaryOperator<Term> finish) {
      this.scope = scope;
      this.name = name;
      this.expression = expression;
      this.finish = finish;
    }

    @Override
    public Term term() {
      if (term == null) {
        refuseCycle(isReadingTerm);
        isReadingTerm = true;
        term = finish.apply(new TermReader(scope).read(expression, null));
      }
      return term;
    }

    @Override
    public @Nullable PlainKind kind() {
      if (!knowsKind) {
        refuseCycle(isReadingKind);
        isReadingKind = true;
        kind = scope.kindOf(expression);
        knowsKind = true;
      }
      return kind;
    }

    private void refuseCycle(boolean isReading) {
      if (isReading) {
        throw name.error("'" + name.value() + "' is defined in terms of itself");
      }
    }
  }

  /** A type, an attribute, a plain kind, a case of an enum, or an alias that was loaded earlier. */
  record Known(Term term, @Nullable PlainKind kind) implements ResolvedName {}

  /** A type or an attribute, whose parameters can be constrained. */
  record Definition(Constraint base) implements ResolvedName {
    @Override
    public Term term() {
      return Term.of(base);
    }

    @Override
    public @Nullable PlainKind kind() {
      return null;
    }
  }

  /** Returns the constraint. */
  Term term();

  /** Returns the kind of all that it accepts, if that is plain. */
  @Nullable PlainKind kind();

  static ResolvedName of(Constraint constraint, @Nullable PlainKind kind) {
    return new Known(Term.of(constraint), kind);
  }

  static ResolvedName of(PlainKind kind) {
    return of(kind.constraint(), kind);
  }
}
