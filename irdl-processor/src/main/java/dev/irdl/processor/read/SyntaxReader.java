package dev.irdl.processor.read;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.SyntaxModel;
import dev.irdl.spi.format.CustomDirective;
import dev.irdl.spi.format.FormatException;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds a definition's syntax: the format or the pair of methods that is nearest in its hierarchy.
 */
record SyntaxReader(Env env, Hierarchy hierarchy, List<MemberModel> members, boolean forOp) {
  /** Returns the syntax, given how core checks a format for this definition. */
  @Nullable SyntaxModel read(Function<String, List<CustomDirective.Use>> checker) {
    for (int i = hierarchy.supertypes.size() - 1; i >= 0; i--) {
      TypeElement level = hierarchy.supertypes.get(i);
      AnnotationUse format =
          AnnotationUse.on(level).stream()
              .filter(
                  mirror ->
                      (mirror.is(OpDef.class)
                              || mirror.is(OpBase.class)
                              || mirror.is(AttrDef.class))
                          && !mirror.string("format").isEmpty())
              .findFirst()
              .orElse(null);
      ExecutableElement parse = hook(level, Parse.class);
      ExecutableElement print = hook(level, Print.class);
      ExecutableElement either = parse != null ? parse : print;
      if (either != null && format != null) {
        throw new Mistake(
            either,
            "the class has a format too; remove one of them, or name this method as a custom directive");
      }
      if (format != null) {
        return format(format, checker);
      }
      if (either != null && (parse == null || print == null)) {
        throw new Mistake(
            either, "custom syntax needs both a @Parse and a @Print method; add the other");
      }
      if (parse != null && print != null) {
        return methods(parse, print);
      }
    }
    return null;
  }

  private static @Nullable ExecutableElement hook(
      TypeElement level, Class<? extends Annotation> kind) {
    List<AnnotationUse> hooks =
        Hierarchy.annotatedMethods(List.of(level), kind).stream()
            .filter(mirror -> mirror.string("value").isEmpty())
            .toList();
    if (hooks.size() > 1) {
      throw hooks
          .get(1)
          .mistake(
              "the class has such a method already; remove one, or name it as a custom directive");
    }
    return hooks.isEmpty() ? null : (ExecutableElement) hooks.get(0).owner();
  }

  private SyntaxModel format(
      AnnotationUse annotation, Function<String, List<CustomDirective.Use>> checker) {
    String format = annotation.string("format");
    try {
      return new SyntaxModel.Format(
          format,
          checker.apply(format).stream()
              .map(new DirectiveReader(env, hierarchy, members, forOp)::read)
              .toList());
    } catch (FormatException e) {
      Mistake mistake = annotation.mistake("format", e.render(format));
      mistake.inheritor = annotation.owner().equals(hierarchy.type) ? null : hierarchy.type;
      throw mistake;
    }
  }

  private SyntaxModel methods(ExecutableElement parse, ExecutableElement print) {
    Class<?> parser = forOp ? OpParser.class : AttrParser.class;
    Class<?> printer = forOp ? OpPrinter.class : AttrPrinter.class;
    boolean takesParser =
        takes(parse, parser) || (forOp && takes(parse, OpDefinition.class, parser));
    if (!parse.getModifiers().contains(Modifier.STATIC)
        || !takesParser
        || !env.isA(
            Env.resolved(parse.getReturnType(), parse),
            forOp
                ? Operation.class
                : env.isA(hierarchy.type, Type.class) ? Type.class : Attribute.class)) {
      throw new Mistake(
          parse,
          "declare this as 'static "
              + hierarchy.type.getSimpleName()
              + " "
              + parse.getSimpleName()
              + "("
              + parser.getSimpleName()
              + " parser)'");
    }
    if (print.getModifiers().contains(Modifier.STATIC) || !takes(print, printer)) {
      throw new Mistake(
          print,
          "declare this as 'void "
              + print.getSimpleName()
              + "("
              + printer.getSimpleName()
              + " printer)'");
    }
    env.requireAccessible(parse, hierarchy.type, true);
    env.requireAccessible(print, hierarchy.type, true);
    return new SyntaxModel.Methods(parse, print);
  }

  static boolean takes(ExecutableElement method, Class<?>... parameters) {
    return method.getThrownTypes().isEmpty()
        && method.getParameters().size() == parameters.length
        && IntStream.range(0, parameters.length)
            .allMatch(i -> Env.is(method.getParameters().get(i).asType(), parameters[i]));
  }
}
