package dev.irdl.irdl.javagen.internal;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.importer.write.Javadoc;
import dev.irdl.importer.write.SharedConstraints;
import dev.irdl.irdl.internal.model.PredicateCheck;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * The class of a dialect's predicates. Each lacks its {@code return}, so that none can be
 * forgotten.
 */
final class PredicateStubs {
  private static final String TO_DO = "TODO: return whether the predicate holds.";

  private record Use(String key, ClassName subject) {}

  private final ClassName name;
  private final TypeSpec.Builder type;
  private final UniqueNames names = new UniqueNames();
  private final Map<String, ClassName> constraints = new HashMap<>();
  private final Map<Use, String> methods = new HashMap<>();

  PredicateStubs(ClassName name) {
    this.name = name;
    names.reserve(name.simpleName());
    this.type =
        TypeSpec.classBuilder(name)
            .addJavadoc("The checks that IRDL names but cannot state.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
  }

  Optional<TypeSpec.Builder> type() {
    return constraints.isEmpty() && methods.isEmpty() ? Optional.empty() : Optional.of(type);
  }

  /** Returns the class that checks a predicate on an attribute. */
  ClassName constraint(PredicateCheck predicate, String user) {
    return constraints.computeIfAbsent(
        predicate.key(),
        key -> {
          ClassName check = name.nestedClass(names.claimClass(nameFor(key, user) + " check", ""));
          String description =
              predicate.summary().isEmpty()
                  ? "accepted by " + predicate.title()
                  : predicate.summary();
          type.addType(
              SharedConstraints.constraintClass(check, description, CodeBlock.of("// $L\n", TO_DO))
                  .addModifiers(Modifier.STATIC)
                  .addJavadoc(doc(key))
                  .build());
          return check;
        });
  }

  /**
   * Returns the line of a {@code verify} hook that checks a predicate on a whole op, region, type
   * or attribute.
   */
  CodeBlock call(PredicateCheck predicate, ClassName subject, String argument, String user) {
    String method =
        methods.computeIfAbsent(
            new Use(predicate.key(), subject),
            use -> {
              String claimed =
                  names.claim(
                      UniqueNames.lowerCamel(nameFor(use.key(), user + " is valid")),
                      "Holds",
                      word -> false);
              type.addMethod(
                  MethodSpec.methodBuilder(claimed)
                      .addJavadoc(doc(use.key()))
                      .addModifiers(Modifier.STATIC)
                      .returns(boolean.class)
                      .addParameter(subject, "subject")
                      .addComment(TO_DO)
                      .build());
              return claimed;
            });
    return CodeBlock.of(
        "check.require($T.$N($L), $S);\n", name, method, argument, "fails " + predicate.title());
  }

  /** A key that is a word names its own method, and one that is C++ does not. */
  private static String nameFor(String key, String otherwise) {
    return key.matches("[A-Za-z][\\w -]*") ? key : otherwise;
  }

  private static CodeBlock doc(String key) {
    return Javadoc.of("The predicate \"" + key + "\".");
  }
}
