package dev.irdl.tests.api;

import static java.lang.reflect.Modifier.ABSTRACT;
import static java.lang.reflect.Modifier.FINAL;
import static java.lang.reflect.Modifier.PROTECTED;
import static java.lang.reflect.Modifier.PUBLIC;
import static java.lang.reflect.Modifier.STATIC;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes what users see of a type, one line for it and one for each member. Unlike the output of
 * {@code javap} and {@code toGenericString}, the text is the same on every JDK, shows nullness, and
 * has the members that come from a base class that is not public.
 */
final class Signatures {
  private Signatures() {}

  static boolean isVisible(Class<?> type) {
    return (type.getModifiers() & (PUBLIC | PROTECTED)) != 0
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  static String of(Class<?> type) {
    String members =
        Stream.concat(Arrays.stream(type.getDeclaredConstructors()), fieldsAndMethods(type))
            .filter(member -> (member.getModifiers() & (PUBLIC | PROTECTED)) != 0)
            .filter(member -> !member.isSynthetic())
            .sorted(comparing(Member::getName).thenComparing(member -> line(type, member)))
            .map(member -> "  " + line(type, member) + "\n")
            .distinct()
            .collect(joining());
    String obvious = "(" + Pattern.quote(type.getPackageName()) + "|java\\.lang|java\\.util)\\.";
    String rest = typeParameters(type.getTypeParameters()) + bases(type) + "\n" + members;
    return kind(type) + " " + type.getName() + rest.replaceAll(obvious + "(?=[A-Z])", "");
  }

  private static Stream<Member> fieldsAndMethods(Class<?> type) {
    Stream<Member> inherited =
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
            .filter(base -> !isVisible(base))
            .flatMap(Signatures::fieldsAndMethods);
    Stream<Member> declared =
        Stream.concat(
            Arrays.stream(type.getDeclaredFields()), Arrays.stream(type.getDeclaredMethods()));
    return Stream.concat(declared, inherited);
  }

  private static String kind(Class<?> type) {
    String sealed = type.isSealed() ? " sealed" : "";
    String access = Modifier.toString(type.getModifiers() & (PUBLIC | PROTECTED));
    if (type.isInterface()) {
      return access + sealed + (type.isAnnotation() ? " @interface" : " interface");
    }
    if (type.isEnum() || type.isRecord()) {
      return access + (type.isEnum() ? " enum" : " record");
    }
    return modifiers(type.getModifiers()) + sealed + " class";
  }

  private static String bases(Class<?> type) {
    Stream<Type> bases =
        Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()).filter(b -> !b.equals(Object.class)),
            Arrays.stream(type.getGenericInterfaces()));
    return list(" : ", bases.toArray(Type[]::new), Type::getTypeName, "");
  }

  private static String line(Class<?> owner, Member member) {
    String start = modifiers(member.getModifiers()) + " ";
    String name = owner.getSimpleName();
    if (member instanceof Field field) {
      return start + type(field.getAnnotatedType()) + " " + name + "." + field.getName();
    }
    Executable code = (Executable) member;
    String end = list(" throws ", code.getGenericExceptionTypes(), Type::getTypeName, "");
    if (code instanceof Method method) {
      name = type(method.getAnnotatedReturnType()) + " " + name + "." + method.getName();
      end += method.getDefaultValue() == null ? "" : " default";
    }
    String parameters = parameters(code);
    return start
        + (typeParameters(code.getTypeParameters()) + " " + name).strip()
        + "("
        + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters)
        + ")"
        + end;
  }

  /** JDK 17's annotated types can lack the type arguments of a record's compact constructor. */
  private static String parameters(Executable code) {
    Type[] types = code.getGenericParameterTypes();
    AnnotatedType[] annotated = code.getAnnotatedParameterTypes();
    int implicit = annotated.length - types.length;
    return IntStream.range(0, types.length)
        .mapToObj(i -> nullness(annotated[implicit + i]) + types[i].getTypeName())
        .collect(joining(", "));
  }

  private static String modifiers(int all) {
    return Modifier.toString(all & (PUBLIC | PROTECTED | ABSTRACT | STATIC | FINAL));
  }

  private static String type(AnnotatedType type) {
    return nullness(type) + type.getType().getTypeName();
  }

  private static String nullness(AnnotatedType type) {
    return type.isAnnotationPresent(Nullable.class) ? "@Nullable " : "";
  }

  private static String typeParameters(TypeVariable<?>[] variables) {
    return list("<", variables, Signatures::withBounds, ">");
  }

  private static String withBounds(TypeVariable<?> variable) {
    String bounds = list(" extends ", variable.getBounds(), Type::getTypeName, "");
    return variable.getName() + bounds.replace(" extends java.lang.Object", "");
  }

  private static <T> String list(String start, T[] items, Function<T, String> text, String end) {
    return items.length == 0
        ? ""
        : Arrays.stream(items).map(text).collect(joining(", ", start, end));
  }
}
