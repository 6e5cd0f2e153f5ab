package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.check.OfType;
import dev.irdl.importer.Gap;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.cpp.Sort;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Rule;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Translates the traits that tie the members of an op together. Equal types become a variable, a
 * type that follows from another an {@code Infer} method, and the rest lines of {@code verify}.
 */
final class Relations {
  private static final List<String> VARIABLES = List.of("T", "U", "V", "W");

  private static final String ELEMENTS =
      "SmallVector<Type, 2>(cast<ShapedType>($_self).getNumElements(), cast<ShapedType>($_self).getElementType())";

  final List<CodeBlock> checks = new ArrayList<>();

  private final Def op;
  private final List<Part> parts;
  private final Constraints constraints;
  private final Expressions plain;
  private final Expressions inOp;
  private final Notes notes;
  private final List<Set<Part>> groups = new ArrayList<>();

  Relations(
      Def op, List<Part> parts, Constraints constraints, Expressions expressions, Notes notes) {
    this.op = op;
    this.parts = parts;
    this.constraints = constraints;
    this.notes = notes;
    this.plain = expressions;
    Map<Cpp, Expr> known =
        new HashMap<>(Map.of(Cpp.name("$_op"), Expr.of(Sort.of(Operation.class), "this")));
    for (Part part : parts) {
      if (!part.isShapedInCpp) {
        Expr value = part.expression(CodeBlock.of(""));
        Stream.of("$" + part.name, part.getter() + "()", "getProperties()." + part.name)
            .forEach(cpp -> known.put(Predicates.leaf(cpp), value));
      }
    }
    if (parts.stream().anyMatch(part -> part.isShapedInCpp)) {
      known.remove(Cpp.name("$_op"));
    }
    this.inOp = expressions.with(known, op.text("extraClassDeclaration"));
  }

  void translate(List<Def> traits) {
    for (Def trait : traits) {
      if (trait.is("PredTrait")) {
        if (!(trait.is("AllTypesMatch") && allMatch(trait))
            && !(trait.is("TypesMatchWith") && matchWith(trait))) {
          check(trait);
        }
        if (trait.is("ShapedTypeMatchesElementCountAndTypes")) {
          find(trait.text("shaped"))
              .ifPresent(
                  source ->
                      find(trait.text("elements"))
                          .ifPresent(
                              target -> derive(target, source, Predicates.leaf(ELEMENTS), true)));
        }
      } else if (Traits.name(trait).equals("SameTypeOperands")) {
        tie(ofKind(MemberKind.OPERAND));
      } else if (Traits.name(trait).equals("FirstAttrDerivedResultType")) {
        parts.stream()
            .filter(part -> part.kind.isConstant())
            .findFirst()
            .ifPresent(
                first ->
                    ofKind(MemberKind.RESULT)
                        .forEach(result -> derive(result, first, Cpp.SELF, true)));
      }
    }
    if (traits.stream().anyMatch(trait -> Traits.name(trait).equals("SameOperandsAndResultType"))) {
      sameType();
    }
    parts.forEach(this::buildable);
    for (int i = 0; i < groups.size(); i++) {
      declare(i < VARIABLES.size() ? VARIABLES.get(i) : "T" + i, groups.get(i));
    }
  }

  private List<Part> ofKind(MemberKind kind) {
    return parts.stream().filter(part -> part.kind == kind).toList();
  }

  private Optional<Part> find(String name) {
    return parts.stream().filter(part -> part.name.equals(name)).findFirst();
  }

  /** Returns whether a member has at most one type, which a variable can then stand for. */
  private static boolean hasOneType(Part part) {
    return part.kind.isTyped()
        ? part.arity == Arity.SINGLE || part.arity == Arity.OPTIONAL
        : part.kind.isConstant()
            && (part.stored().sort().isA(TypedAttr.class)
                || (part.stored().number() != null && !part.stored().sort().isA(List.class)));
  }

  private boolean allMatch(Def trait) {
    List<Part> members =
        trait.texts("values").stream().flatMap(name -> find(name).stream()).toList();
    if (members.size() != trait.texts("values").size()) {
      return false;
    }
    if (members.stream().allMatch(Relations::hasOneType)) {
      tie(members);
      return true;
    }
    // Lists are compared element by element, which takes a check. One can still give another.
    for (Part source : members) {
      if (source.kind == MemberKind.OPERAND && source.arity == Arity.VARIADIC) {
        members.stream()
            .filter(other -> !other.equals(source))
            .forEach(other -> derive(other, source, Cpp.SELF, true));
      }
    }
    return false;
  }

  private boolean matchWith(Def trait) {
    Part source = find(trait.text("lhs")).orElse(null);
    Part target = find(trait.text("rhs")).orElse(null);
    if (source == null || target == null || source.equals(target)) {
      return false;
    }
    Cpp transformer = Predicates.leaf(trait.text("transformer"));
    List<Cpp> alternatives =
        Predicates.operands("||", Predicates.expression(trait.def("predicate")));
    boolean isEquality = alternatives.get(alternatives.size() - 1).is(Kind.OPERATOR, "==");
    if (isEquality && transformer.equals(Cpp.SELF) && hasOneType(source) && hasOneType(target)) {
      tie(List.of(source, target));
      return true;
    }
    boolean isExact = isEquality && source.arity == Arity.SINGLE && target.arity == Arity.SINGLE;
    return derive(target, source, transformer, !isExact) && isExact;
  }

  /** Gives a member an {@code Infer} method, unless it has one or the C++ is not known. */
  private boolean derive(Part target, Part source, Cpp transformer, boolean isDefault) {
    if (target.derived != null
        || !target.kind.isTyped()
        || source.isShapedInCpp
        || target.arity == Arity.NESTED) {
      return false;
    }
    Expr input;
    if (source.kind.isTyped()) {
      Sort sort =
          source.arity == Arity.SINGLE
              ? Sort.TYPE
              : source.arity == Arity.OPTIONAL ? Sort.TYPE.optional() : Sort.TYPE.list();
      input = Expr.of(sort, "$L", source.method).present();
      Target cppType = source.cppType;
      input = cppType == null || sort.isA(List.class) ? input : input.cast(cppType);
    } else if (source.arity == Arity.SINGLE
        && source.kind.isConstant()
        && source.stored().sort().isA(Type.class)) {
      input = Expr.of(Sort.TYPE, "$L", source.method);
    } else if (source.arity == Arity.SINGLE
        && hasOneType(source)
        && source.stored().number() == null) {
      input = Expr.of(Sort.TYPE, "$L.type()", source.method);
    } else {
      return false;
    }
    return derive(
        target, List.of(source), plain.with(Map.of(Cpp.SELF, input), ""), transformer, isDefault);
  }

  private static boolean derive(
      Part target, List<Part> inputs, Expressions scope, Cpp cpp, boolean isDefault) {
    Optional<CodeBlock> value =
        scope
            .translate(cpp, target.arity == Arity.VARIADIC ? Sort.TYPE.list() : Sort.TYPE)
            .map(
                code ->
                    target.arity == Arity.OPTIONAL
                        ? CodeBlock.of("$T.of($L)", Optional.class, code)
                        : code);
    value.ifPresent(code -> target.derived = new Part.Derived(inputs, code, isDefault));
    return value.isPresent();
  }

  /**
   * MLIR asks only that the types be compatible, though it infers the results as the first operand
   * and parses all as one. So where sizes can be dynamic, that one type is just a default.
   */
  private void sameType() {
    List<Part> typed = parts.stream().filter(part -> part.kind.isTyped()).toList();
    Part first = typed.stream().filter(part -> part.arity == Arity.SINGLE).findFirst().orElse(null);
    if (!hasCompatibleTypes(parts) || first == null) {
      tie(typed);
      return;
    }
    List<Part> exact = new ArrayList<>(List.of(first));
    ofKind(MemberKind.RESULT).stream()
        .filter(part -> first.kind == MemberKind.OPERAND)
        .forEach(exact::add);
    tie(exact);
    typed.stream()
        .filter(part -> !exact.contains(part))
        .forEach(part -> derive(part, first, Cpp.SELF, true));
  }

  /** Returns whether {@code SameOperandsAndResultType} allows an op more than one type. */
  static boolean hasCompatibleTypes(List<Part> parts) {
    List<Part> typed = parts.stream().filter(part -> part.kind.isTyped()).toList();
    return typed.size() > 2
        && typed.stream()
            .allMatch(
                part -> part.arity == Arity.SINGLE && RuleAlgebra.allowsDynamicShapes(part.rule));
  }

  /** Gives a member the type that its constraint can build, if that does not follow anyway. */
  private void buildable(Part part) {
    Def constraint = part.constraint;
    boolean isInferable =
        part.kind == MemberKind.OPERAND
            ? !op.text("assemblyFormat").isEmpty()
                && !op.text("assemblyFormat")
                    .matches(
                        "(?s).*type\\s*\\(\\s*(operands|\\$" + Pattern.quote(part.name) + "\\b).*")
            : part.kind == MemberKind.RESULT;
    if (isInferable
        && constraint != null
        && part.derived == null
        && !constraint.text("builderCall").isEmpty()
        && !StandIns.isFixed(part.rule)
        && (part.arity == Arity.SINGLE
            || (part.arity == Arity.OPTIONAL && part.kind == MemberKind.OPERAND))) {
      // MLIR checks a result against its inferred type if all results have one.
      boolean isExact =
          part.kind == MemberKind.RESULT
              && ofKind(MemberKind.RESULT).stream()
                  .allMatch(
                      each ->
                          each.arity == Arity.SINGLE
                              && each.constraint != null
                              && !each.constraint.text("builderCall").isEmpty());
      Cpp builder = Predicates.leaf(constraint.text("builderCall"));
      if (!derive(part, List.of(), plain, builder, !isExact) && part.kind == MemberKind.RESULT) {
        notes.add(Gap.Kind.INFERENCE, "the type of " + part + " is " + Notes.quoted(builder));
      }
    }
  }

  private void tie(List<Part> members) {
    Set<Part> group = new LinkedHashSet<>(members);
    for (Set<Part> other : List.copyOf(groups)) {
      if (!Collections.disjoint(other, members)) {
        group.addAll(other);
        groups.remove(other);
      }
    }
    if (group.size() > 1 || group.stream().anyMatch(part -> !hasOneType(part))) {
      groups.add(group);
    }
  }

  private static void declare(String name, Set<Part> group) {
    Set<Rule> rules =
        group.stream()
            .map(part -> part.kind.isTyped() ? part.rule : Rule.any())
            .collect(Collectors.toSet());
    Rule bound = rules.size() == 1 ? rules.iterator().next() : Rule.any();
    Rule variable = new Rule.Variable(name, bound);
    for (Part part : group) {
      if (part.kind.isTyped()) {
        part.rule = Rule.all(List.of(variable, rules.size() == 1 ? Rule.any() : part.rule));
      } else {
        part.require(new Rule.Within(ClassName.get(OfType.class), variable));
      }
    }
  }

  /** Checks each conjunct of a predicate that is known in full. */
  private void check(Def trait) {
    List<Cpp> conjuncts = new ArrayList<>();
    for (Cpp each : Predicates.operands("&&", Predicates.expression(trait.def("predicate")))) {
      boolean isMirrored =
          each.is(Kind.OPERATOR, "==")
              && conjuncts.contains(Cpp.operator("==", each.part(1), each.part(0)));
      if (!isMirrored && !each.equals(Predicates.TRUE)) {
        conjuncts.add(each);
      }
    }
    String summary = trait.text("summary").replaceAll("\\s+", " ");
    List<Cpp> known = new ArrayList<>();
    for (Cpp each : conjuncts) {
      if (constrainsOneMember(each)) {
        continue;
      }
      if (inOp.translate(each, Sort.BOOLEAN).isPresent()) {
        known.add(each);
      } else {
        notes.unchecked("'" + summary + "'", List.of(each));
      }
    }
    known.stream()
        .reduce((left, right) -> Cpp.operator("&&", left, right))
        .flatMap(all -> inOp.translate(all, Sort.BOOLEAN))
        .ifPresent(
            code ->
                checks.add(
                    CodeBlock.builder()
                        .addStatement(
                            "check.require($Z$L,$W$S)", code, "fails to verify that " + summary)
                        .build()));
  }

  /** Adds a predicate on just one type to that member's rule, and returns whether it did. */
  private boolean constrainsOneMember(Cpp predicate) {
    for (Part part : parts) {
      Cpp own =
          predicate.replace(Map.of(Predicates.leaf("$" + part.name + ".getType()"), Cpp.SELF));
      if (part.kind.isTyped() && part.arity == Arity.SINGLE && !own.equals(predicate)) {
        Constraints.Result result = constraints.of(own, part.name);
        if (result.unknown().isEmpty()) {
          part.require(result.rule());
          return true;
        }
      }
    }
    return false;
  }
}
