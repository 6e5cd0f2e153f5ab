package dev.irdl.importer.translate;

import dev.irdl.importer.Gap;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.folder.HandWritten;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.Signature;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Notes the C++ of an op that no part of the translation takes up, less what a person supplied. */
record OpGaps(Def op, Optional<HandWritten> byHand, Notes notes) {
  /** The interfaces that become Java, or have a gap of another kind. */
  private static final Set<String> COVERED =
      Set.of(
          "MemoryEffectOpInterface",
          "InferTypeOpInterface",
          "OpAsmOpInterface",
          "RegionKindInterface",
          "SymbolOpInterface");

  void noteVerifiers(Set<String> unverified, boolean hasChecks) {
    if (!wrote(HandWritten::verifies)) {
      if (op.flag("hasVerifier") || op.flag("hasRegionVerifier")) {
        notes.add(Gap.Kind.VERIFIER, "its own is in C++");
      }
      if (!unverified.isEmpty()) {
        notes.add(
            Gap.Kind.VERIFIER, "what " + String.join(", ", unverified) + " may check is in C++");
      }
    } else if (hasChecks && !wrote(HandWritten::callsInheritedVerifier)) {
      notes.add(
          Gap.Kind.CONSTRAINT,
          byHand.orElseThrow().className()
              + " hides the imported checks; call super.verify(check)");
    }
  }

  void noteInference(Signature signature, boolean isInferredByHand) {
    List<Member> asked = InferencePlan.forBuilder(signature).asked();
    boolean isInCpp =
        Traits.has(op, "InferTypeOpInterface")
            || (Traits.has(op, "FirstAttrDerivedResultType") && !asked.isEmpty());
    if (isInCpp && !isInferredByHand) {
      notes.add(
          Gap.Kind.INFERENCE,
          asked.isEmpty()
              ? "C++ may check its result types further"
              : "builders take its result types, as they are inferred in C++");
    }
  }

  void notePasses(OpEffects effects) {
    if (effects.areInCpp() && !wrote(source -> source.mentions("HasEffects"))) {
      notes.add(Gap.Kind.PASSES, "it may have any effect, as its effects are in C++");
    }
    boolean rewrites =
        Stream.of("hasFolder", "hasCanonicalizer", "hasCanonicalizeMethod").anyMatch(op::flag)
            || Stream.of("ConstantLike", "IsIdempotent", "IsInvolution")
                .anyMatch(trait -> Traits.has(op, trait));
    if (rewrites && !wrote(source -> source.mentions("(Foldable|ConstantLike|Canonicalize)"))) {
      notes.add(Gap.Kind.PASSES, "its folds and patterns are in C++");
    }
  }

  void noteApi() {
    // 'Pure' brings this interface with it, and is all that its method would say.
    boolean isPure =
        Traits.of(op).stream()
            .anyMatch(trait -> Traits.name(trait).endsWith("SpeculatableImplTrait"));
    List<String> interfaces =
        Traits.of(op).stream()
            .filter(trait -> trait.is("InterfaceTrait"))
            .map(Traits::name)
            .filter(
                name ->
                    !COVERED.contains(name)
                        && !(isPure && name.equals("ConditionallySpeculatable")))
            .toList();
    CppApi.note(op, interfaces, notes);
  }

  private boolean wrote(Predicate<HandWritten> piece) {
    return byHand.filter(piece).isPresent();
  }
}
