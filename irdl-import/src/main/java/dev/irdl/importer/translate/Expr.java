package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.check.Checked;
import dev.irdl.importer.cpp.Sort;
import dev.irdl.ir.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Java expression.
 *
 * @param precedence how tightly its outermost operator binds
 * @param target the class that C++ takes its value, or the type of its value, to have
 * @param cases the enum that it is a case of
 * @param uncast the same without its checked cast, for where that is not needed
 */
record Expr(
    CodeBlock code,
    Sort sort,
    int precedence,
    @Nullable Target target,
    @Nullable Cases cases,
    @Nullable Expr uncast) {
  static final int LOOSEST = 0;
  static final int TIGHTEST = 10;

  /** Says that some C++ has no translation. */
  static final class Unknown extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unknown() {
      super(null, null, false, false);
    }
  }

  static Expr of(Sort sort, String format, Object... arguments) {
    return of(sort, TIGHTEST, format, arguments);
  }

  static Expr of(Sort sort, int precedence, String format, Object... arguments) {
    return new Expr(CodeBlock.of(format, arguments), sort, precedence, null, null, null);
  }

  static void require(boolean condition) {
    if (!condition) {
      throw new Unknown();
    }
  }

  Expr knownAs(@Nullable Target newTarget, @Nullable Cases newCases) {
    return new Expr(code, sort, precedence, newTarget, newCases, uncast);
  }

  /** Returns the code, in parentheses if it binds less tightly than its place needs. */
  CodeBlock at(int needed) {
    return precedence < needed ? CodeBlock.of("($L)", code) : code;
  }

  /** Returns the element of a list or an optional, given the code that takes it. */
  Expr element(CodeBlock taken) {
    Sort element = sort.element();
    if (element == null) {
      throw new Unknown();
    }
    // Boxed numbers must not be compared as references.
    String format =
        element.equals(Sort.LONG)
            ? "$L.longValue()"
            : element.equals(Sort.BOOLEAN) ? "$L.booleanValue()" : "$L";
    return of(element, format, taken).knownAs(target, cases);
  }

  /** Returns the value of a member that is optional, and anything else as it is. */
  Expr present() {
    return sort.isA(Optional.class)
        ? element(CodeBlock.of("$T.present($L)", Checked.class, code))
        : this;
  }

  /** Returns this as the class that a C++ cast names. */
  Expr cast(Target to) {
    Expr from = as(Sort.of(Attribute.class));
    ClassName type = to.type();
    return type == null
        ? from.knownAs(to, null)
        : new Expr(
            CodeBlock.of("$T.as($T.class, $L)", Checked.class, type, from.code),
            Sort.of(to.kind()),
            TIGHTEST,
            to,
            null,
            from);
  }

  /** Returns the type of a value, or the types of several. */
  Expr type() {
    if (sort.isA(Sort.of(Value.class).list())) {
      return of(Sort.TYPE.list(), "$T.typesOf($L)", Value.class, code);
    }
    Expr value = present();
    require(value.sort.isA(Value.class));
    Expr type = of(Sort.TYPE, "$L.getType()", value.at(TIGHTEST));
    return target == null ? type : type.cast(target);
  }

  /** Returns this converted as C++ would do by itself. Only a cast narrows, except to a type. */
  Expr as(Sort wanted) {
    if (uncast != null && uncast.sort.isA(wanted)) {
      return uncast;
    }
    if (sort.isA(wanted)) {
      return this;
    }
    if (sort.isA(Optional.class)) {
      return wanted.equals(Sort.BOOLEAN)
          ? of(wanted, "$L.isPresent()", at(TIGHTEST))
          : present().as(wanted);
    }
    if (sort.isA(Value.class)) {
      return wanted.equals(Sort.BOOLEAN) ? of(wanted, "true") : type().as(wanted);
    }
    require(wanted.equals(Sort.TYPE) && sort.type() == Attribute.class);
    return of(wanted, "$T.as($T.class, $L)", Checked.class, Type.class, code);
  }
}
