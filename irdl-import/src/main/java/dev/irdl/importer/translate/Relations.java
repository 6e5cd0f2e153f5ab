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
import java.util.Comparator;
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

  void translate() {
    for (Def trait : Traits.of(op)) {
      if (trait.is("PredTrait")) {
        if (!(trait.is("AllTypesMatch") && allMatch(trait))
            && !(trait.is("TypesMatchWith") && matchWith(trait))) {
          check(trait);
        }
        if (trait.is("ShapedTypeMatchesElementCountAndTypes")) {
          Part.named(parts, trait.text("shaped"))
              .ifPresent(
                  source ->
                      Part.named(parts, trait.text("elements"))
                          .ifPresent(
                              target -> derive(target, source, Predicates.leaf(ELEMENTS), true)));
        }
      } else if (Traits.name(trait).equals("SameTypeOperands")) {
        tie(Part.ofKind(parts, MemberKind.OPERAND));
      } else if (Traits.name(trait).equals("FirstAttrDerivedResultType")) {
        parts.stream()
            .filter(part -> part.kind.isConstant())
            .findFirst()
            .ifPresent(
                first ->
                    Part.ofKind(parts, MemberKind.RESULT)
                        .forEach(result -> derive(result, first, Cpp.SELF, true)));
      }
    }
    if (Traits.has(op, SameType.TRAIT)) {
      sameType();
    }
    parts.forEach(this::buildable);
    for (int i = 0; i < groups.size(); i++) {
      declare(i < VARIABLES.size() ? VARIABLES.get(i) : "T" + i, groups.get(i));
    }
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
        trait.texts("values").stream().flatMap(name -> Part.named(parts, name).stream()).toList();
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
    Part source = Part.named(parts, trait.text("lhs")).orElse(null);
    Part target = Part.named(parts, trait.text("rhs")).orElse(null);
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
        || (source.isShapedInCpp
            && transformer
                .all()
                .anyMatch(each -> each.kind() == Kind.METHOD || each.kind() == Kind.CALL))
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
   * Where the types need only be compatible, one type is still the default: a builder takes the
   * results from an operand, and a parser takes the operands from a type that the format has.
   */
  private void sameType() {
    SameType same = SameType.of(op, parts);
    tie(same.equal());
    if (!same.isLoose()) {
      return;
    }
    List<Part> sources =
        same.typed().stream()
            .filter(part -> part.arity != Arity.NESTED)
            .sorted(Comparator.comparing(part -> part.arity != Arity.SINGLE))
            .toList();
    Optional<Part> operand =
        sources.stream().filter(part -> part.kind == MemberKind.OPERAND).findFirst();
    Optional<Part> written = sources.stream().filter(this::hasTypeInFormat).findFirst();
    for (Part part : same.typed()) {
      boolean isWanted =
          part.kind == MemberKind.OPERAND ? !hasTypeInFormat(part) : part.arity == Arity.SINGLE;
      (part.kind == MemberKind.OPERAND ? written : operand.or(() -> written))
          .filter(
              source ->
                  isWanted
                      && !source.equals(part)
                      && !same.equal().containsAll(List.of(source, part)))
          .ifPresent(source -> deriveDefault(part, source));
    }
  }

  private void deriveDefault(Part target, Part source) {
    Cpp one = source.arity == Arity.VARIADIC ? Predicates.leaf("$_self[0]") : Cpp.SELF;
    derive(
        target,
        source,
        target.arity == Arity.VARIADIC ? new Cpp(Kind.LIST, "", List.of(one)) : one,
        true);
  }

  private boolean hasTypeInFormat(Part part) {
    String all = part.kind == MemberKind.OPERAND ? "operands" : "results";
    return Pattern.compile(
            "type\\s*\\([^)]*?((?<!\\$)\\b" + all + "|\\$" + Pattern.quote(part.name) + ")\\b")
        .matcher(op.text("assemblyFormat"))
        .find();
  }

  /** Gives a member the type that its constraint can build, if that does not follow anyway. */
  private void buildable(Part part) {
    Def constraint = part.constraint;
    boolean isInferable =
        part.kind == MemberKind.OPERAND
            ? !op.text("assemblyFormat").isEmpty() && !hasTypeInFormat(part)
            : part.kind == MemberKind.RESULT;
    if (isInferable
        && constraint != null
        && part.derived == null
        && !constraint.text("builderCall").isEmpty()
        && !StandIns.isFixed(part.rule)
        && (part.arity == Arity.SINGLE
            || (part.arity == Arity.OPTIONAL && part.kind == MemberKind.OPERAND))) {
      // MLIR checks a result against its inferred type if all results have one.
      List<Part> results = Part.ofKind(parts, MemberKind.RESULT);
      boolean isExact =
          part.kind == MemberKind.RESULT
              && Traits.comparesInferredTypes(op, results)
              && results.stream()
                  .allMatch(
                      each ->
                          each.constraint != null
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
