package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.check.Checked;
import dev.irdl.builtin.check.Named;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.cpp.CppParser;
import dev.irdl.importer.cpp.Leaves;
import dev.irdl.importer.cpp.Sort;
import dev.irdl.importer.cpp.Template;
import dev.irdl.importer.model.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Translates C++ expressions into Java: calls by the table, and the rest by its structure. */
final class Expressions {
  private static final int MAX_DEPTH = 200;
  private static final Map<String, String> QUANTIFIERS =
      Map.of("all_of", "allMatch", "any_of", "anyMatch", "none_of", "noneMatch");

  private final Scope scope;
  private final Classes classes;
  private final Parameters parameters;
  private final Map<Cpp, Expr> known;

  /** The C++ that the op's class has besides its members, such as helper methods. */
  private final String declarations;

  /** Keeps the entries that are tried in turn from translating a part again and again. */
  private final Map<Cpp, Optional<Expr>> done = new HashMap<>();

  /** The recursive function that the test under way stands for. */
  private String self = "";

  private int depth;

  Expressions(Scope scope, Classes classes, Parameters parameters) {
    this(scope, classes, parameters, Map.of(), "");
  }

  private Expressions(
      Scope scope,
      Classes classes,
      Parameters parameters,
      Map<Cpp, Expr> known,
      String declarations) {
    this.scope = scope;
    this.classes = classes;
    this.parameters = parameters;
    this.known = known;
    this.declarations = declarations;
  }

  /** Returns a translator that also knows some expressions, such as the members of an op. */
  Expressions with(Map<Cpp, Expr> more, String classBody) {
    Map<Cpp, Expr> all = new HashMap<>(known);
    all.putAll(more);
    Expressions inner = new Expressions(scope, classes, parameters, all, classBody);
    inner.self = self;
    inner.depth = depth;
    return inner;
  }

  Optional<CodeBlock> translate(Cpp expression, Sort sort) {
    try {
      return Optional.of(of(expression).as(sort).code());
    } catch (Expr.Unknown e) {
      return Optional.empty();
    }
  }

  /** Translates a predicate on {@code $_self} for the {@code matches} of a constraint. */
  Optional<CodeBlock> test(Cpp predicate) {
    Expressions inner = with(Map.of(Cpp.SELF, Expr.of(Sort.of(Attribute.class), "attribute")), "");
    for (Leaves.Match match : scope.leaves.matches(predicate)) {
      Cpp meaning = match.meaning();
      if (meaning != null && match.isRecursive() && predicate.parts().equals(List.of(Cpp.SELF))) {
        inner.self = predicate.text();
        return inner.translate(meaning.replace(match.holes()), Sort.BOOLEAN);
      }
    }
    return inner.translate(predicate, Sort.BOOLEAN);
  }

  private Expr of(Cpp node) {
    Optional<Expr> result = known.containsKey(node) ? Optional.of(known.get(node)) : done.get(node);
    if (result == null) {
      Expr.require(depth < MAX_DEPTH);
      done.put(node, Optional.empty());
      depth++;
      result = listed(node).or(() -> attempt(() -> structural(node)));
      depth--;
      done.put(node, result);
    }
    return result.orElseThrow(Expr.Unknown::new);
  }

  private static Optional<Expr> attempt(Supplier<Expr> translation) {
    try {
      return Optional.of(translation.get());
    } catch (Expr.Unknown e) {
      return Optional.empty();
    }
  }

  private Optional<Expr> listed(Cpp node) {
    for (Leaves.Match match : scope.leaves.matches(node)) {
      Cpp meaning = match.meaning();
      Cpp subject = match.holes().get(Cpp.SELF);
      if (match.java().matches("@Eq\\(\\w+\\)")
          && subject != null
          && node.classesOf("isa").size() == 1) {
        String type = Template.annotation(match.java()).getValue();
        return attempt(
            () ->
                Expr.of(
                    Sort.BOOLEAN,
                    "$L.toString().equals($S)",
                    of(subject).as(Sort.of(Attribute.class)).at(Expr.TIGHTEST),
                    type));
      }
      if (!match.isAnnotation() && !match.isRecursive()) {
        Optional<Expr> result =
            attempt(() -> meaning != null ? of(meaning.replace(match.holes())) : filled(match));
        if (result.isPresent()) {
          return result;
        }
      }
    }
    return Optional.empty();
  }

  private Expr filled(Leaves.Match match) {
    Template template = Template.of(match.java());
    CodeBlock code =
        template.fill(
            (hole, sort) -> {
              Cpp held = match.holes().get(Cpp.name(hole));
              if (held == null) {
                return CodeBlock.of("$T.dialect()", scope.home.facade());
              }
              Expr value = of(held);
              return (sort.isPresent() ? value.as(sort.get()) : value).at(Expr.TIGHTEST);
            });
    return Expr.of(
        template.result(), template.isCompound() ? Expr.LOOSEST : Expr.TIGHTEST, "$L", code);
  }

  private Expr structural(Cpp node) {
    return switch (node.kind()) {
      case NUMBER -> {
        Expr.require(node.text().matches("-?\\d+"));
        yield Expr.of(Sort.LONG, "$L", LeafAnnotations.literal(node));
      }
      case STRING -> Expr.of(Sort.of(String.class), "$S", node.text());
      case NAME -> {
        Expr.require(node.text().matches("true|false"));
        yield Expr.of(Sort.BOOLEAN, "$L", node.text());
      }
      case LIST -> Operators.list(node.parts().stream().map(this::of).toList());
      case INDEX -> at(of(node.part(0)), of(node.part(1)));
      case OPERATOR -> operator(node);
      case CALL -> call(node);
      case METHOD -> method(node);
      case FIELD, LAMBDA -> throw new Expr.Unknown();
    };
  }

  private static Expr at(Expr list, Expr index) {
    Expr all = list.as(Sort.of(List.class));
    return all.element(
        CodeBlock.of("$T.get($L, $L)", Checked.class, all.code(), index.as(Sort.LONG).code()));
  }

  private Expr operator(Cpp node) {
    Expr first = of(node.part(0));
    if (node.parts().size() != 2) {
      return node.parts().size() == 1
          ? Operators.unary(node.text(), first)
          : Operators.conditional(first, of(node.part(1)), of(node.part(2)));
    }
    Cases cases = first.cases();
    if (cases == null) {
      return Operators.binary(node.text(), first, of(node.part(1)));
    }
    String constant =
        cases.find(node.part(1)).map(cases.constants()::get).orElseThrow(Expr.Unknown::new);
    // The constants of an enum that was written by hand may have other names.
    Expr.require(
        !cases.isFlags() && cases.type().packageName().equals(scope.home.facade().packageName()));
    return Operators.binary(
        node.text(), first, Expr.of(Sort.of(Enum.class), "$T.$L", cases.type(), constant));
  }

  private Expr call(Cpp node) {
    if (node.parts().isEmpty()) {
      return of(CppParser.method(declarations, node.text()).orElseThrow(Expr.Unknown::new));
    }
    Expr first = of(node.part(0));
    if (node.text().equals(self)) {
      return Expr.of(
          Sort.BOOLEAN, "matches($L, bindings)", first.as(Sort.of(Attribute.class)).code());
    }
    String quantifier = QUANTIFIERS.get(node.text());
    if (quantifier != null && node.parts().size() == 2 && node.part(1).kind() == Kind.LAMBDA) {
      Expr list = first.as(Sort.of(List.class));
      String variable =
          "item"
              + known.keySet().stream()
                  .filter(name -> name.text().matches("\\w+") && name.kind() == Kind.NAME)
                  .count();
      Expressions inner =
          with(
              Map.of(Cpp.name(node.part(1).text()), list.element(CodeBlock.of("$L", variable))),
              declarations);
      CodeBlock body = inner.of(node.part(1).part(0)).as(Sort.BOOLEAN).code();
      return Expr.of(
          Sort.BOOLEAN,
          "$L.stream().$L($L -> $L)",
          list.at(Expr.TIGHTEST),
          quantifier,
          variable,
          body);
    }
    if (node.classesOf("cast").size() == 1) {
      return first.cases() != null ? first : first.cast(find(node.classesOf("cast").get(0)));
    }
    List<String> tested = node.classesOf("isa");
    if (tested.size() > 1) {
      return tested.stream()
          .map(name -> of(new Cpp(Kind.CALL, "isa<" + name + ">", node.parts())))
          .reduce((left, right) -> Operators.binary("||", left, right))
          .orElseThrow();
    }
    Expr.require(tested.size() == 1);
    return instanceOf(first.as(Sort.of(Attribute.class)), find(tested.get(0)));
  }

  private Target find(String cppClass) {
    return classes.find(cppClass).orElseThrow(Expr.Unknown::new);
  }

  private static Expr instanceOf(Expr value, Target target) {
    ClassName type = target.type();
    if (type != null) {
      // Unlike 'instanceof', this compiles even where the two classes are unrelated.
      return value.sort().equals(Sort.TYPE) || value.sort().type() == Attribute.class
          ? Expr.of(Sort.BOOLEAN, 6, "$L instanceof $T", value.at(Expr.TIGHTEST), type)
          : Expr.of(Sort.BOOLEAN, "$T.class.isInstance($L)", type, value.code());
    }
    if (!(target.rule() instanceof Rule.Use named)) {
      throw new Expr.Unknown();
    }
    return Expr.of(
        Sort.BOOLEAN,
        "new $T($T.of($L)).matches($L)",
        Named.Matcher.class,
        List.class,
        named.arguments(),
        value.code());
  }

  private Expr method(Cpp node) {
    Expr object = of(node.part(0));
    Expr.require(node.parts().size() == 1);
    if (node.text().matches("getTypes?") && !object.present().sort().isA(Attribute.class)) {
      return object.type();
    }
    if (node.text().equals("getValue") && object.cases() != null) {
      return object;
    }
    Target target = object.target();
    Expr.require(target != null && object.present().sort().isA(Attribute.class));
    return parameters
        .find(Objects.requireNonNull(target), node.text())
        .orElseThrow(Expr.Unknown::new)
        .expression(CodeBlock.of("$L.", object.present().at(Expr.TIGHTEST)));
  }
}
