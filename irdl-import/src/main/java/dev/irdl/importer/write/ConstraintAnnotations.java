package dev.irdl.importer.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.AllOf;
import dev.irdl.annotation.Any;
import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.Not;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.check.OfType;
import dev.irdl.importer.model.Library;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.UniqueNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Spells the rules of one class as annotations. Those can name only classes, so an inner rule
 * becomes a nested annotation.
 */
final class ConstraintAnnotations {
  private static final int LONGEST_NAME = 40;

  private final JavaPackage home;
  private final ClassName owner;
  private final TypeSpec.Builder type;
  private final boolean isAnnotation;
  private final UniqueNames names = new UniqueNames();
  private final Map<String, ClassName> variables = new HashMap<>();
  private final Map<Rule, ClassName> nested = new HashMap<>();

  ConstraintAnnotations(
      JavaPackage home, ClassName owner, TypeSpec.Builder type, boolean isAnnotation) {
    this.home = home;
    this.owner = owner;
    this.type = type;
    this.isAnnotation = isAnnotation;
    names.reserve(owner.simpleName());
  }

  /** Returns the Java name of a variable that has been spelt. */
  String nameOfVariable(String name) {
    return Objects.requireNonNull(variables.get(name)).simpleName();
  }

  /**
   * Returns the annotations that state a rule.
   *
   * @param hint the words from which the names of nested annotations are made
   */
  List<AnnotationSpec> annotations(Rule rule, String hint) {
    List<Rule> parts = rule.conjuncts();
    List<AnnotationSpec> annotations = parts.stream().map(part -> annotation(part, hint)).toList();
    // An annotation cannot be repeated.
    return annotations.stream().map(AnnotationSpec::type).distinct().count() == annotations.size()
        ? annotations
        : List.of(listing(ClassName.get(AllOf.class), parts, hint));
  }

  private AnnotationSpec annotation(Rule part, String hint) {
    if (part instanceof Rule.Instance) {
      return listing(ClassName.get(Base.class), List.of(part), hint);
    }
    if (part instanceof Rule.Custom || part instanceof Rule.Test) {
      return listing(ClassName.get(AllOf.class), List.of(part), hint);
    }
    if (part instanceof Rule.AnyOf any) {
      return listing(ClassName.get(AnyOf.class), any.choices(), hint + " choice");
    }
    if (part instanceof Rule.Not not) {
      return listing(ClassName.get(Not.class), List.of(not.negated()), hint + " exception");
    }
    if (part instanceof Rule.Within within) {
      boolean isOfType = within.annotation().equals(ClassName.get(OfType.class));
      return listing(
          within.annotation(), List.of(within.inner()), hint + (isOfType ? " type" : " element"));
    }
    if (part instanceof Rule.Parameters of) {
      InlineAnnotation param = new InlineAnnotation(Param.class).add("base", "$T.class", of.base());
      if (!of.names().isEmpty()) {
        param.add(
            "names", "$L", braced(of.names().stream().map(n -> CodeBlock.of("$S", n)).toList()));
      }
      return param.add("of", "$L", classLiterals(of.rules(), hint + " parameter")).build();
    }
    return part instanceof Rule.Use use && !use.arguments().isEmpty()
        ? AnnotationSpec.builder(use.annotation()).addMember("value", "$L", use.arguments()).build()
        : AnnotationSpec.builder(classOf(part, hint)).build();
  }

  /** Returns a class that stands for a rule, which it declares if there is none. */
  private ClassName classOf(Rule whole, String hint) {
    Rule rule = Rule.all(List.of(whole));
    if (rule.equals(Rule.any())) {
      return ClassName.get(Any.class);
    }
    if (rule instanceof Rule.Variable variable) {
      if (!variables.containsKey(variable.name())) {
        List<AnnotationSpec> bound =
            new ArrayList<>(annotations(variable.bound(), variable.name()));
        bound.add(0, AnnotationSpec.builder(Var.class).build());
        variables.put(variable.name(), declare(variable.name(), bound));
      }
      return Objects.requireNonNull(variables.get(variable.name()));
    }
    ClassName known = new SharedConstraints(home).classOf(rule).orElse(nested.get(rule));
    if (known == null) {
      known = declare(nameFor(rule, hint), annotations(rule, hint));
      nested.put(rule, known);
    }
    return known;
  }

  /**
   * Returns a name from the first parts of a rule, such as {@code VectorRank2}, or else the hint.
   */
  private static String nameFor(Rule rule, String hint) {
    String name =
        rule.conjuncts().stream()
            .limit(3)
            .map(ConstraintAnnotations::wordsFor)
            .collect(Collectors.joining(" "));
    return name.isBlank() || name.length() > LONGEST_NAME ? hint : name;
  }

  private static String wordsFor(Rule part) {
    if (part instanceof Rule.Use use) {
      return use.annotation().simpleName() + " " + use.arguments().replace(",", " or ");
    }
    if (part instanceof Rule.Instance instance) {
      return instance.type().simpleName().replaceFirst("Type$", "");
    }
    if (part instanceof Rule.Within within) {
      String inner = wordsFor(within.inner());
      return inner.isEmpty() || inner.startsWith("of ") ? inner : "of " + inner;
    }
    return part instanceof Rule.Equal equal && equal.value() instanceof Type
        ? equal.value().toString()
        : part instanceof Rule.Alias alias ? alias.name() : "";
  }

  /** Returns the value of an annotation's element that takes one class for each rule. */
  CodeBlock classLiterals(List<Rule> rules, String hint) {
    return array(rules.stream().map(rule -> classOf(rule, hint)).toList());
  }

  private ClassName declare(String wanted, List<AnnotationSpec> annotations) {
    // Generated code inherits the annotation, which must hide no class that it names.
    String simple = UniqueNames.upperCamel(wanted);
    boolean hides =
        home.declares(simple) || Library.find(simple).isPresent() || simple.equals("Signature");
    ClassName name =
        owner.nestedClass(names.claimClass(hides ? "local " + wanted : wanted, "Constraint"));
    TypeSpec.Builder declared = TypeSpec.annotationBuilder(name).addAnnotations(annotations);
    // JavaPoet asks for the modifiers that all members of an annotation have.
    type.addType(
        (isAnnotation ? declared.addModifiers(Modifier.PUBLIC, Modifier.STATIC) : declared)
            .build());
    return name;
  }

  private AnnotationSpec listing(ClassName annotation, List<Rule> rules, String hint) {
    return AnnotationSpec.builder(annotation)
        .addMember("value", classLiterals(rules, hint))
        .build();
  }

  static CodeBlock array(List<ClassName> classes) {
    return braced(classes.stream().map(each -> CodeBlock.of("$T.class", each)).toList());
  }

  private static CodeBlock braced(List<CodeBlock> values) {
    return values.size() == 1 ? values.get(0) : CodeBlock.of("{$L}", CodeBlock.join(values, ",$W"));
  }
}
