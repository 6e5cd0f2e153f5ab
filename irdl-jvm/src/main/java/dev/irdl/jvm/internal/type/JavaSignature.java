package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Exprs.slotsOf;
import static java.lang.invoke.MethodType.methodType;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a function or an op looks from Java. Several results are one record or one {@code Object[]}.
 */
public final class JavaSignature {
  /** A method has 255 slots for parameters, and a call through a handle needs two of them. */
  private static final int MOST_SLOTS = 253;

  private final List<Representation> inputs;
  private final List<Representation> outputs;
  private final List<JavaType> parameters;
  private final List<JavaType> results;

  public JavaSignature(List<Representation> inputs, List<Representation> outputs) {
    this.inputs = inputs;
    this.outputs = outputs;
    parameters = javaTypesOf(inputs);
    results = javaTypesOf(outputs);
  }

  private static List<JavaType> javaTypesOf(List<Representation> values) {
    List<JavaType> types = new ArrayList<>();
    values.forEach(value -> types.addAll(value.javaTypes()));
    return types;
  }

  /** Returns why no Java method can have this signature, if none can. */
  public Optional<String> obstacle() {
    if (Stream.concat(inputs.stream(), outputs.stream()).anyMatch(v -> v.javaTypes().isEmpty())) {
      return Optional.of("functions and memrefs of memrefs cannot pass to or from Java");
    }
    return parameters.stream().mapToInt(type -> slotsOf(type.erased())).sum() > MOST_SLOTS
        ? Optional.of("it has more parameters than a Java method can")
        : Optional.empty();
  }

  /** Returns the type that generated code uses. */
  public MethodType erased() {
    return typeOf(JavaType::erased);
  }

  /** Returns the type with the classes that the host has mapped. */
  public MethodType nearest() {
    return typeOf(JavaType::nearest);
  }

  private MethodType typeOf(Function<JavaType, Class<?>> classOf) {
    Class<?> result =
        switch (results.size()) {
          case 0 -> void.class;
          case 1 -> classOf.apply(results.get(0));
          default -> Object[].class;
        };
    return methodType(result, parameters.stream().map(classOf).toList());
  }

  public boolean hasSeveralResults() {
    return results.size() > 1;
  }

  /** Returns whether the IR can call a method of a type, which the host's class declares. */
  public boolean canCall(MethodType method, Class<?> host) {
    return matches(method, (ours, its) -> ours.fits(its, host), JavaType::accepts);
  }

  /** Returns whether the IR can be the body of a method of a type. */
  public boolean canImplement(MethodType method, Class<?> host) {
    return matches(method, JavaType::accepts, (ours, its) -> ours.fits(its, host));
  }

  private boolean matches(
      MethodType method,
      BiPredicate<JavaType, Class<?>> parameter,
      BiPredicate<JavaType, Class<?>> result) {
    Class<?> returned = method.returnType();
    if (!allMatch(parameters, method.parameterList(), parameter)) {
      return false;
    }
    if (hasSeveralResults()) {
      return returned == Object[].class
          || (returned.isRecord() && allMatch(results, componentsOf(returned), result));
    }
    return allMatch(results, returned == void.class ? List.of() : List.of(returned), result);
  }

  public static List<Class<?>> componentsOf(Class<?> record) {
    return Arrays.stream(record.getRecordComponents())
        .<Class<?>>map(RecordComponent::getType)
        .toList();
  }

  private static boolean allMatch(
      List<JavaType> ours, List<Class<?>> theirs, BiPredicate<JavaType, Class<?>> test) {
    return ours.size() == theirs.size()
        && IntStream.range(0, ours.size()).allMatch(i -> test.test(ours.get(i), theirs.get(i)));
  }

  /**
   * Writes a call of Java, given what makes the call from its arguments, and returns the results.
   */
  public List<Expr> callOut(Code code, List<Expr> operands, Function<List<Expr>, Expr> call) {
    List<List<Expr>> values = groups(operands, inputs, input -> input.carriers().size());
    List<List<Expr>> passed = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      passed.add(inputs.get(i).toJava(code, values.get(i)));
    }
    Expr answer = call.apply(passed.stream().flatMap(List::stream).toList());
    List<Expr> returned = List.of();
    if (results.isEmpty()) {
      code.evaluate(answer);
    } else {
      returned =
          hasSeveralResults()
              ? Tuples.unpack(code, answer, erasedResults())
              : List.of(code.let(answer));
    }
    for (int i = 0; i < inputs.size(); i++) {
      inputs.get(i).afterCall(code, values.get(i), passed.get(i));
    }
    return fromJava(code, returned, outputs);
  }

  /** Writes a call from Java, given what calls the function, and returns the value for Java. */
  public Expr callIn(Code code, List<Expr> arguments, UnaryOperator<List<Expr>> call) {
    List<Expr> returned = call.apply(fromJava(code, arguments, inputs));
    List<List<Expr>> values = groups(returned, outputs, output -> output.carriers().size());
    List<Expr> passed = new ArrayList<>();
    for (int i = 0; i < outputs.size(); i++) {
      passed.addAll(outputs.get(i).toJava(code, values.get(i)));
    }
    if (hasSeveralResults()) {
      return Tuples.pack(code, passed, erasedResults());
    }
    return passed.isEmpty() ? Literal.NOTHING : passed.get(0);
  }

  private List<Class<?>> erasedResults() {
    return results.stream().<Class<?>>map(JavaType::erased).toList();
  }

  private static List<Expr> fromJava(Code code, List<Expr> passed, List<Representation> values) {
    List<List<Expr>> groups = groups(passed, values, value -> value.javaTypes().size());
    List<Expr> parts = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      parts.addAll(values.get(i).fromJava(code, groups.get(i)));
    }
    return parts;
  }

  private static List<List<Expr>> groups(
      List<Expr> flat, List<Representation> values, ToIntFunction<Representation> size) {
    List<List<Expr>> groups = new ArrayList<>();
    int start = 0;
    for (Representation value : values) {
      int end = start + size.applyAsInt(value);
      groups.add(flat.subList(start, end));
      start = end;
    }
    return groups;
  }

  /** Returns a method's type in the form of {@link #toString}. */
  public static String describe(MethodType type) {
    return listOf(type.parameterList().stream().map(Class::getTypeName))
        + " -> "
        + type.returnType().getTypeName();
  }

  private static String listOf(Stream<String> names) {
    return names.collect(Collectors.joining(", ", "(", ")"));
  }

  @Override
  public String toString() {
    String returned = results.isEmpty() ? "void" : results.get(0).name();
    return listOf(parameters.stream().map(JavaType::name))
        + " -> "
        + (hasSeveralResults()
            ? "a record of " + listOf(results.stream().map(JavaType::name))
            : returned);
  }
}
