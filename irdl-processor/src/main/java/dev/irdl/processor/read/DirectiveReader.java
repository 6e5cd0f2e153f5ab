package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.irdl.annotation.DialectDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.SyntaxModel;
import dev.irdl.spi.format.CustomDirective;
import dev.irdl.spi.format.FormatException;
import dev.irdl.spi.signature.Member;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Finds the methods behind a {@code custom} directive, and sees that their parameters fit its use.
 */
record DirectiveReader(Env env, Hierarchy hierarchy, List<MemberModel> members, boolean forOp) {
  SyntaxModel.Methods read(CustomDirective.Use use) {
    return new SyntaxModel.Methods(
        find(use, Parse.class, forOp ? OpParser.class : AttrParser.class, AttrParser.class),
        find(use, Print.class, forOp ? OpPrinter.class : AttrPrinter.class, AttrPrinter.class));
  }

  private ExecutableElement find(
      CustomDirective.Use use, Class<? extends Annotation> kind, Class<?> first, Class<?> general) {
    List<TypeName> wanted =
        use.arguments().stream().map(input -> typeOf(input, kind == Parse.class)).toList();
    String signature =
        "@"
            + kind.getSimpleName()
            + "(\""
            + use.name()
            + "\") static void "
            + kind.getSimpleName().toLowerCase(Locale.ROOT)
            + use.name()
            + Stream.concat(Stream.of(ClassName.get(first)), wanted.stream())
                .map(Names::simple)
                .collect(joining(", ", "(", ")"));
    List<TypeElement> holders = new ArrayList<>(hierarchy.supertypes);
    Collections.reverse(holders);
    AnnotationUse.find(env.home(), DialectDef.class)
        .ifPresent(dialect -> holders.addAll(dialect.classes("directives")));
    List<ExecutableElement> named =
        Hierarchy.annotatedMethods(holders, kind).stream()
            .filter(mirror -> mirror.string("value").equals(use.name()))
            .map(mirror -> (ExecutableElement) mirror.owner())
            .toList();
    if (named.isEmpty()) {
      throw new FormatException(use.offset(), "this directive has no method; add " + signature);
    }
    for (ExecutableElement method : named) {
      List<TypeName> taken =
          method.getParameters().stream()
              .map(parameter -> TypeName.get(parameter.asType()).box())
              .toList();
      if (method.getModifiers().contains(Modifier.STATIC)
          && method.getThrownTypes().isEmpty()
          && !taken.isEmpty()
          && (taken.get(0).equals(ClassName.get(first))
              || taken.get(0).equals(ClassName.get(general)))
          && taken.subList(1, taken.size()).equals(wanted.stream().map(TypeName::box).toList())) {
        env.requireAccessible(
            method, hierarchy.type, hierarchy.supertypes.contains(method.getEnclosingElement()));
        return method;
      }
    }
    if (env.isHome(named.get(0))) {
      throw new Mistake(
          named.get(0),
          "this does not fit the format of "
              + hierarchy.type.getSimpleName()
              + "; declare it as "
              + signature);
    }
    throw new FormatException(
        use.offset(),
        "these arguments do not fit the directive's method; they would need " + signature);
  }

  private TypeName typeOf(CustomDirective.Input input, boolean parsing) {
    if (input.text() != null) {
      return ClassName.get(String.class);
    }
    Member named = input.member();
    MemberModel member = named == null ? null : Members.find(members, named.name()).orElseThrow();
    TypeName element =
        member == null
            ? ClassName.get(DictionaryAttr.class)
            : input.ofType()
                ? ClassName.get(Type.class)
                : switch (member.kind()) {
                  case OPERAND, RESULT -> ClassName.get(parsing ? OperandRef.class : Value.class);
                  case REGION -> ClassName.get(Region.class);
                  case SUCCESSOR -> ClassName.get(Block.class);
                  case PROPERTY, ATTRIBUTE, PARAMETER -> member.storage().javaType();
                };
    boolean isSlot = parsing && !input.isRef();
    TypeName shaped =
        member == null || (isSlot && member.isOptional()) ? element : member.shaped(element);
    return isSlot ? ParameterizedTypeName.get(ClassName.get(Slot.class), shaped.box()) : shaped;
  }
}
