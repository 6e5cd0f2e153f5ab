package dev.irdl.importer.translate;

import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.dump.Def;
import dev.irdl.spi.signature.Arity;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The traits of a record. */
final class Traits {
  private Traits() {}

  /** Returns them with each list opened, and each interface followed by its bases. */
  static List<Def> of(Def def) {
    Set<Def> all = new LinkedHashSet<>();
    collect(def.defs("traits"), all);
    return all.stream().filter(trait -> !trait.is("TraitList")).toList();
  }

  private static void collect(List<Def> traits, Set<Def> all) {
    for (Def trait : traits) {
      if (all.add(trait)) {
        collect(trait.defs("traits"), all);
        collect(trait.defs("baseInterfaces"), all);
      }
    }
  }

  static String interfaceName(Def trait) {
    return Cpp.shortName(trait.text("cppNamespace") + "::" + trait.text("cppInterfaceName"));
  }

  /** Returns the C++ name of a trait or an interface. Only MLIR's own have no namespace. */
  static String name(Def trait) {
    String name = Cpp.shortName(trait.text("trait")).replaceFirst("(<.*|::Trait)$", "");
    String namespace = Cpp.shortName(trait.text("cppNamespace") + "::");
    return (namespace + name).replaceFirst("^(OpTrait::)+", "");
  }

  /** Returns the arguments of a trait such as {@code HasParent<A, B>::Impl}. */
  static List<String> arguments(Def trait) {
    return List.of(
        Cpp.shortName(trait.text("trait")).replaceAll("^[^<]*<|>[^>]*$", "").split(",", -1));
  }

  /** Returns whether an interface has a verifier, or a method that one calls. */
  static boolean verifies(Def anInterface) {
    return !anInterface.text("verify").isEmpty()
        || anInterface.text("extraTraitClassDeclaration").contains("verify")
        || anInterface.defs("methods").stream()
            .anyMatch(method -> method.text("name").startsWith("verify"));
  }

  static boolean has(Def def, String name) {
    return of(def).stream().anyMatch(trait -> name(trait).equals(name));
  }

  /**
   * Returns whether MLIR demands that an op's results equal the types that ODS derives for them. It
   * does if the op's file includes the interface for that, and the op has no comparison of its own.
   */
  static boolean comparesInferredTypes(Def op, List<Part> results) {
    String cpp =
        op.text("extraClassDeclaration")
            + op.text("extraClassDefinition")
            + of(op).stream()
                .flatMap(trait -> trait.texts("alwaysOverriddenMethods").stream())
                .toList()
            + of(op).stream().map(trait -> trait.text("extraConcreteClassDeclaration")).toList();
    return op.isInFileWith("InferTypeOpInterface")
        && !cpp.contains("isCompatibleReturnTypes")
        && results.stream().allMatch(part -> part.arity == Arity.SINGLE);
  }
}
