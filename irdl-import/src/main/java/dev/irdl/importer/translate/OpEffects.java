package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.importer.dump.Def;
import dev.irdl.trait.Effect;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RecursiveEffects;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The effects that ODS declares for an op.
 *
 * @param statements each adds to a list named {@code effects}
 * @param areInCpp whether a method gives them instead, so that passes must assume any
 */
record OpEffects(List<ClassName> traits, List<CodeBlock> statements, boolean areInCpp) {
  private static final String INTERFACE = "MemoryEffectOpInterface";

  static OpEffects of(Def op, List<Part> parts) {
    List<Def> all = Traits.of(op);
    Set<String> names = all.stream().map(Traits::name).collect(Collectors.toSet());
    List<Def> stated = all.stream().filter(trait -> Traits.name(trait).equals(INTERFACE)).toList();
    if (stated.stream().anyMatch(trait -> !trait.is("SideEffectsTraitBase"))) {
      return new OpEffects(List.of(), List.of(), true);
    }
    List<CodeBlock> statements = new ArrayList<>();
    stated.forEach(
        trait -> trait.defs("effects").forEach(effect -> statements.add(anywhere(effect))));
    for (Part part : parts) {
      part.effects.stream()
          .filter(effect -> effect.text("interfaceTrait").startsWith(INTERFACE))
          .forEach(
              effect -> statements.add(part.kind.isTyped() ? on(part, effect) : anywhere(effect)));
    }
    List<ClassName> traits = new ArrayList<>();
    boolean isRecursive = names.contains("HasRecursiveMemoryEffects");
    if (statements.isEmpty() && (isRecursive || !stated.isEmpty())) {
      if (names.contains("AlwaysSpeculatableImplTrait")
          || (isRecursive && names.contains("RecursivelySpeculatableImplTrait"))) {
        traits.add(ClassName.get(Pure.class));
      } else if (!isRecursive) {
        traits.add(ClassName.get(NoMemoryEffect.class));
      }
    }
    if (isRecursive) {
      traits.add(ClassName.get(RecursiveEffects.class));
    }
    return new OpEffects(traits, statements.stream().distinct().toList(), false);
  }

  /** An effect of another kind than MLIR's four counts as a write. */
  private static String kindOf(Def effect) {
    String kind = Classes.simple(effect.text("effect")).toLowerCase(Locale.ROOT);
    return kind.matches("read|allocate|free") ? kind : "write";
  }

  private static CodeBlock anywhere(Def effect) {
    return CodeBlock.of(
        "effects.add(new $T($T.$L, null))",
        Effect.class,
        Effect.Kind.class,
        kindOf(effect).toUpperCase(Locale.ROOT));
  }

  private static CodeBlock on(Part part, Def effect) {
    String format =
        switch (part.arity) {
          case SINGLE -> "effects.add($2T.$3L($1L()))";
          case OPTIONAL -> "$1L().map($2T::$3L).ifPresent(effects::add)";
          case VARIADIC -> "$1L().forEach(value -> effects.add($2T.$3L(value)))";
          case NESTED ->
              "$1L().forEach(group -> group.forEach(value -> effects.add($2T.$3L(value))))";
        };
    return CodeBlock.of(format, part.method, Effect.class, kindOf(effect));
  }
}
