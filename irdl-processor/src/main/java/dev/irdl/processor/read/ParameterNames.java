package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Infer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Finds the names of a method's parameters, which a class file lacks unless it was compiled with
 * {@code -parameters} or {@code -g}. Each package therefore gets a class that records them.
 */
public final class ParameterNames {
  /** The name of that class. Each of its constants is one of the {@link #entries}. */
  public static final String RECORD = "IrdlParameterNames";

  private ParameterNames() {}

  /** Returns the names, or nothing if they are lost. */
  static Optional<List<String>> of(Env env, ExecutableElement method) {
    List<String> names =
        method.getParameters().stream().map(each -> each.getSimpleName().toString()).toList();
    if (env.isInSource(method)
        || !names.stream().allMatch(name -> name.matches("arg[0-9]+"))
        || names.isEmpty()) {
      return Optional.of(names);
    }
    String key = keyOf(env, method);
    return ElementFilter.typesIn(
            DialectPackages.homeOf(env.elements(), method).getEnclosedElements())
        .stream()
        .filter(type -> type.getSimpleName().contentEquals(RECORD))
        .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
        .map(field -> String.valueOf(field.getConstantValue()))
        .filter(entry -> entry.startsWith(key))
        .map(entry -> List.of(entry.substring(key.length()).split(", ", -1)))
        .findFirst();
  }

  /** Returns a line of text for each method of these classes whose parameters' names matter. */
  static List<String> entries(Env env, List<TypeElement> classes) {
    return Stream.of(Infer.class, Factory.class)
        .flatMap(kind -> Hierarchy.annotatedMethods(classes, kind).stream())
        .map(mirror -> (ExecutableElement) mirror.owner())
        .filter(method -> !method.getParameters().isEmpty())
        .flatMap(
            method ->
                of(env, method)
                    .map(names -> keyOf(env, method) + String.join(", ", names))
                    .stream())
        .sorted()
        .toList();
  }

  private static String keyOf(Env env, ExecutableElement method) {
    ClassName owner = ClassName.get((TypeElement) method.getEnclosingElement());
    // Simple names, since a class that is yet to be generated has no other.
    return method.getParameters().stream()
        .map(parameter -> TypeName.get(env.types().erasure(parameter.asType())).toString())
        .map(type -> type.substring(type.lastIndexOf('.') + 1))
        .collect(
            joining(
                ", ",
                String.join(".", owner.simpleNames()) + "." + method.getSimpleName() + "(",
                "): "));
  }
}
