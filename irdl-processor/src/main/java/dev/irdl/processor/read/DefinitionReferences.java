package dev.irdl.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.DialectDef;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Type;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.Names;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Refers to definitions, which may be in this dialect, in another, or in a jar. */
record DefinitionReferences(Env env) {
  private static final Pattern PREFIX = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

  DialectName dialectOf(Element definition) {
    PackageElement home = DialectPackages.homeOf(env.elements(), definition);
    AnnotationUse dialect =
        AnnotationUse.find(home, DialectDef.class)
            .orElseThrow(
                () ->
                    new Mistake(
                        definition,
                        "package "
                            + home.getQualifiedName()
                            + " is no dialect; put @DialectDef(\"name\") on it in package-info.java"));
    String prefix = dialect.string("value");
    if (!PREFIX.matcher(prefix).matches()) {
      throw dialect.mistake(
          "value", "a dialect's name is made of letters, digits and '_', and starts with no digit");
    }
    String facade =
        dialect.string("facade").isEmpty()
            ? Names.capitalize(Names.camelCase(prefix))
            : dialect.string("facade");
    if (!SourceVersion.isIdentifier(facade) || SourceVersion.isKeyword(facade)) {
      throw dialect.mistake("facade", "the facade's name must be a Java identifier");
    }
    ClassName facadeClass = ClassName.get(home.getQualifiedName().toString(), facade);
    if (!env.isOwn(definition)) {
      env.dependencies().add(facadeClass);
    }
    return new DialectName(prefix, facadeClass, dialect.flag("pureSyntax"));
  }

  /** Refuses a definition's name that repeats the dialect's, which is always put before it. */
  void requireLocalName(AnnotationUse definition) {
    String name = definition.string("name");
    String prefix = dialectOf(definition.owner()).prefix() + ".";
    if (name.startsWith(prefix)) {
      throw definition.mistake(
          "name", "this would be '" + prefix + name + "'; leave out '" + prefix + "'");
    }
  }

  private static String localOpName(TypeElement op, AnnotationUse user, String value) {
    return AnnotationUse.find(op, OpDef.class)
        .orElseThrow(
            () ->
                user.mistake(
                    value, op.getSimpleName() + " is not an op; name a class that has @OpDef"))
        .string("name");
  }

  String opName(TypeElement op, AnnotationUse user, String value) {
    String name = localOpName(op, user, value);
    return dialectOf(op).prefix() + "." + name;
  }

  CodeBlock opDefinition(TypeElement op, AnnotationUse user, String value) {
    String name = localOpName(op, user, value);
    return env.isOwn(op)
        ? CodeBlock.of("$T.DEFINITION", dialectOf(op).implementation(op))
        : CodeBlock.of("$T.dialect().findOp($S).orElseThrow()", dialectOf(op).facade(), name);
  }

  /** Returns the expression for the definition of a class that has {@code @AttrDef}. */
  CodeBlock attrDefinition(TypeElement attr) {
    if (env.isOwn(attr)) {
      return CodeBlock.of(
          "$T.INSTANCE", dialectOf(attr).attrImplementation(attr).nestedClass("Definition"));
    }
    String name = AnnotationUse.find(attr, AttrDef.class).orElseThrow().string("name");
    return CodeBlock.of(
        "$T.dialect().$L($S).orElseThrow()",
        dialectOf(attr).facade(),
        env.isA(attr, Type.class) ? "findType" : "findAttribute",
        name);
  }
}
