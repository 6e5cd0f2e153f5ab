package dev.irdl.jvm.internal.link;

import dev.irdl.jvm.internal.emit.Refusal;
import dev.irdl.jvm.internal.type.JavaSignature;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Java code that the host offers for a function or an op. */
public sealed interface Binding {
  /**
   * Returns a handle of the signature's erased type.
   *
   * @throws Refusal if the code does not have the signature
   */
  MethodHandle handle(JavaSignature signature);

  /** One handle. The class is one whose loader knows the handle's types. */
  record OfHandle(MethodHandle target, Class<?> host) implements Binding {
    @Override
    public MethodHandle handle(JavaSignature signature) {
      if (!signature.canCall(target.type(), host)) {
        throw mismatch(signature, JavaSignature.describe(target.type()));
      }
      MethodHandle fixed = target.asFixedArity();
      return (signature.hasSeveralResults() ? Handles.returningArray(fixed) : fixed)
          .asType(signature.erased());
    }
  }

  /** The methods of a class that have one name. One that is not static takes its receiver first. */
  record OfMethods(Class<?> owner, List<Method> overloads) implements Binding {
    /** Finds those that the class declares, and the public ones that it inherits. */
    public static OfMethods named(Class<?> owner, String name) {
      Map<List<Class<?>>, Method> byParameters = new LinkedHashMap<>();
      Stream.concat(Arrays.stream(owner.getDeclaredMethods()), Arrays.stream(owner.getMethods()))
          .filter(method -> method.getName().equals(name))
          .sorted(Comparator.comparing(Method::isBridge))
          .forEach(method -> byParameters.putIfAbsent(List.of(method.getParameterTypes()), method));
      if (byParameters.isEmpty()) {
        throw new IllegalArgumentException(owner.getName() + " has no method named '" + name + "'");
      }
      return new OfMethods(
          owner,
          byParameters.values().stream().sorted(Comparator.comparing(Method::toString)).toList());
    }

    @Override
    public MethodHandle handle(JavaSignature signature) {
      Method method = choose(signature);
      try {
        return new OfHandle(Handles.of(method).asFixedArity().asType(typeOf(method)), owner)
            .handle(signature);
      } catch (IllegalArgumentException closed) {
        throw new Refusal("cannot be bound: " + closed.getMessage());
      }
    }

    /** Returns the overload that fits and whose parameters all others that fit would accept. */
    Method choose(JavaSignature signature) {
      List<Method> fitting =
          overloads.stream().filter(m -> signature.canCall(typeOf(m), owner)).toList();
      if (fitting.isEmpty()) {
        throw mismatch(signature, describe(overloads));
      }
      return fitting.stream()
          .filter(method -> fitting.stream().allMatch(other -> isAsSpecific(method, other)))
          .findFirst()
          .orElseThrow(
              () ->
                  new Refusal(
                      "fits more than one of " + describe(fitting) + "; bind a method handle"));
    }

    private boolean isAsSpecific(Method method, Method other) {
      MethodType ours = typeOf(method);
      MethodType theirs = typeOf(other);
      return IntStream.range(0, ours.parameterCount())
          .allMatch(i -> theirs.parameterType(i).isAssignableFrom(ours.parameterType(i)));
    }

    MethodType typeOf(Method method) {
      MethodType type = Handles.typeOf(method);
      return Modifier.isStatic(method.getModifiers()) ? type : type.insertParameterTypes(0, owner);
    }

    private String describe(List<Method> methods) {
      return methods.stream()
          .map(m -> owner.getName() + "." + m.getName() + JavaSignature.describe(typeOf(m)))
          .collect(Collectors.joining(" or "));
    }
  }

  private static Refusal mismatch(JavaSignature signature, String found) {
    return new Refusal("needs a Java method " + signature + ", but is bound to " + found);
  }
}
