package dev.irdl.importer.translate;

import dev.irdl.importer.dump.Def;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What {@code SameOperandsAndResultType} asks of an op. Despite its name, it lets a dynamic size
 * stand for a static one, so only some of the types may have to be equal.
 *
 * @param typed the operands and the results
 * @param equal those that have just one type
 */
record SameType(List<Part> typed, List<Part> equal) {
  static final String TRAIT = "SameOperandsAndResultType";

  static SameType of(Def op, List<Part> parts) {
    List<Part> typed = parts.stream().filter(part -> part.kind.isTyped()).toList();
    if (typed.stream()
        .noneMatch(part -> part.isShapedInCpp || RuleAlgebra.allowsDynamicShapes(part.rule))) {
      return new SameType(typed, typed);
    }
    List<Part> operands = Part.ofKind(parts, MemberKind.OPERAND);
    List<Part> results = Part.ofKind(parts, MemberKind.RESULT);
    Optional<Part> first = operands.stream().filter(part -> part.arity == Arity.SINGLE).findFirst();
    List<Part> equal = new ArrayList<>();
    // MLIR infers the results as that operand, and then compares.
    if (first.isPresent() && Traits.comparesInferredTypes(op, results)) {
      equal.addAll(Traits.has(op, "SameTypeOperands") ? operands : List.of(first.get()));
      equal.addAll(results);
    }
    return new SameType(typed, equal);
  }

  /** Returns whether the types can differ at all. */
  boolean isLoose() {
    return !equal.containsAll(typed);
  }
}
