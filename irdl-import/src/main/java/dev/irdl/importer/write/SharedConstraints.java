package dev.irdl.importer.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.Any;
import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.importer.model.Doc;
import dev.irdl.importer.model.Rule;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The classes of a package that stand for rules, each written when it is first used. */
public record SharedConstraints(JavaPackage home) {
  /** Returns the class that stands for a rule in every definition, if one can. */
  Optional<ClassName> classOf(Rule rule) {
    if (rule instanceof Rule.Instance instance) {
      return Optional.of(instance.type());
    }
    if (rule instanceof Rule.Custom custom) {
      return Optional.of(custom.check());
    }
    if (rule instanceof Rule.Use use && use.arguments().isEmpty()) {
      return Optional.of(use.annotation());
    }
    if (rule instanceof Rule.Equal equal) {
      return Optional.of(new ConstantAnnotations(home).equalTo(equal.value()));
    }
    if (rule instanceof Rule.Case only) {
      return Optional.of(new ConstantAnnotations(home).equalTo(only));
    }
    if (rule instanceof Rule.Alias alias && !home.shared.containsKey(alias)) {
      ClassName name = home.claim(alias.name(), "Alias");
      home.shared.put(alias, name);
      writeAlias(name, alias);
    }
    if (rule instanceof Rule.Test test) {
      return Optional.of(home.shared.computeIfAbsent(test.body(), body -> writeTest(test)));
    }
    return Optional.ofNullable(home.shared.get(rule));
  }

  /** Writes an alias under a name that has been claimed. */
  public void writeAlias(ClassName name, Rule.Alias alias) {
    TypeSpec.Builder type =
        TypeSpec.annotationBuilder(name)
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc(
                Javadoc.of(Doc.of(alias.summary(), "The constraint " + alias.name() + ".")));
    List<AnnotationSpec> annotations =
        new ConstraintAnnotations(home, name, type, true).annotations(alias.meaning(), "the");
    home.add(
        annotations.isEmpty() ? type.addAnnotation(Any.class) : type.addAnnotations(annotations));
  }

  private ClassName writeTest(Rule.Test test) {
    ClassName name = home.claim(test.name() + " check", "");
    home.add(
        constraintClass(name, test.description(), test.body())
            .addJavadoc(Javadoc.of("Accepts what is " + test.description() + ".")));
    return name;
  }

  /** Returns a class that implements {@link Constraint}, given the body of its {@code matches}. */
  public static TypeSpec.Builder constraintClass(
      ClassName name, String description, CodeBlock body) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addSuperinterface(Constraint.class)
        .addMethod(
            MethodSpec.methodBuilder("matches")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(boolean.class)
                .addParameter(Attribute.class, "attribute")
                .addParameter(Bindings.class, "bindings")
                .addCode(body)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("describe")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(String.class)
                .addStatement("return $S", description)
                .build());
  }
}
