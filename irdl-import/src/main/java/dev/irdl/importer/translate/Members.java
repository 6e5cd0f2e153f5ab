package dev.irdl.importer.translate;

import dev.irdl.attribute.Type;
import dev.irdl.importer.Gap;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the operands, properties, results, regions and successors of an op. */
final class Members {
  private static final Pattern BLOCKS =
      Pattern.compile("hasNItems(OrMore|OrLess)?\\(\\$_self, (\\d{1,9})\\)");

  private final Scope scope;
  private final Classes classes;
  private final Constraints constraints;
  private final Notes notes;
  private final CppShapes shapes;
  private final UniqueNames methods = new UniqueNames();
  private final Set<String> names = new HashSet<>();
  private final List<Part> parts = new ArrayList<>();

  Members(Scope scope, Classes classes, Constraints constraints, Notes notes) {
    this.scope = scope;
    this.classes = classes;
    this.constraints = constraints;
    this.notes = notes;
    this.shapes = new CppShapes(classes);
  }

  List<Part> of(Def op) {
    Set<String> segments = new HashSet<>();
    for (String field : List.of("arguments", "results", "regions", "successors")) {
      for (Def.Argument argument : op.arguments(field)) {
        names.add(argument.name());
        segments.add(constraintOf(op, argument).text("segmentAttrName"));
      }
    }
    for (Def.Argument argument : op.arguments("arguments")) {
      Def def = constraintOf(op, argument);
      if (def.is("TypeConstraint")) {
        value(add(MemberKind.OPERAND, argument), def);
      } else if (!segments.contains(argument.name())) {
        boolean isInDictionary = scope.keepsPropertiesInDictionary() && !def.is("Property");
        Part part = add(isInDictionary ? MemberKind.ATTRIBUTE : MemberKind.PROPERTY, argument);
        new Properties(classes, constraints).translate(part, def, notes);
        if (isInDictionary) {
          part.settings.add(Setting.of("inDictionary", "true"));
        }
      }
    }
    op.arguments("results")
        .forEach(each -> value(add(MemberKind.RESULT, each), constraintOf(op, each)));
    op.arguments("regions")
        .forEach(each -> region(add(MemberKind.REGION, each), constraintOf(op, each)));
    for (Def.Argument argument : op.arguments("successors")) {
      Part part = add(MemberKind.SUCCESSOR, argument);
      Def def = constraintOf(op, argument);
      part.arity = def.is("VariadicSuccessor") ? Arity.VARIADIC : Arity.SINGLE;
      notes.unchecked(part.toString(), conjuncts(def));
    }
    return parts;
  }

  private static Def constraintOf(Def op, Def.Argument argument) {
    Def def = argument.def();
    if (def == null) {
      throw op.error("has a member without a constraint");
    }
    return def.is("OpVariable") ? def.def("constraint") : def;
  }

  private Part add(MemberKind kind, Def.Argument argument) {
    String name = argument.name();
    for (int number = 1;
        name.isEmpty() || (argument.name().isEmpty() && !names.add(name));
        number++) {
      name = kind + (number == 1 ? "" : Integer.toString(number));
    }
    Part part = new Part(kind, name, methods);
    Def def = Objects.requireNonNull(argument.def());
    if (def.is("OpVariable")) {
      part.summary = def.text("summary");
      part.effects = def.defs("decorators");
    }
    parts.add(part);
    return part;
  }

  private void value(Part part, Def def) {
    if (def.is("VariadicOfVariadic")) {
      part.arity = Arity.NESTED;
      part.settings.add(Setting.of("segments", "$S", def.text("segmentAttrName")));
    } else if (def.is("Variadic") || def.is("Optional")) {
      part.arity = def.is("Variadic") ? Arity.VARIADIC : Arity.OPTIONAL;
    }
    Def each = part.arity == Arity.SINGLE ? def : def.def("baseType");
    Constraints.Result result = constraints.of(each, part.name);
    part.constraint = each;

    part.rule = shapes.widened(result.rule());
    if (!part.rule.equals(result.rule())) {
      notes.add(
          Gap.Kind.CONSTRAINT,
          part + " may have any shape and elements, where its type has those in C++");
    }
    notes.unchecked(part.toString(), result.unknown());
    if (def.number("minSize") > 0) {
      notes.add(
          Gap.Kind.CONSTRAINT, part + " may have fewer than " + def.number("minSize") + " values");
    }
    part.cppType =
        classes
            .find(each.text("cppType"))
            .filter(target -> target.kind() != Type.class || target.form() != Target.Form.FULL)
            .orElse(null);
    part.isShapedInCpp = shapes.occurIn(part.rule);
  }

  private void region(Part part, Def def) {
    part.arity = def.is("VariadicRegion") ? Arity.VARIADIC : Arity.SINGLE;
    int min = 0;
    int max = Integer.MAX_VALUE;
    for (Cpp leaf : conjuncts(def)) {
      Matcher blocks = BLOCKS.matcher(meaningOf(leaf).toString());
      if (blocks.matches()) {
        int count = Integer.parseInt(blocks.group(2));
        min = "OrLess".equals(blocks.group(1)) ? min : Math.max(min, count);
        max = "OrMore".equals(blocks.group(1)) ? max : Math.min(max, count);
      } else {
        notes.unchecked(part.toString(), List.of(leaf));
      }
    }
    part.regionRule = new RegionRule(min, max, null, null, false);
  }

  private Cpp meaningOf(Cpp leaf) {
    return scope.leaves.matches(leaf).stream()
        .flatMap(
            match ->
                Stream.ofNullable(match.meaning()).map(meaning -> meaning.replace(match.holes())))
        .findFirst()
        .orElse(leaf);
  }

  static List<Cpp> conjuncts(Def constraint) {
    Cpp predicate =
        constraint.find("predicate").map(Predicates::expression).orElse(Predicates.TRUE);
    return Predicates.operands("&&", predicate).stream()
        .filter(leaf -> !leaf.equals(Predicates.TRUE))
        .toList();
  }
}
