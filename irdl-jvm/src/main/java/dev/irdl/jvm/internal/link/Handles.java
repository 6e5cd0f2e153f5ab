package dev.irdl.jvm.internal.link;

import static dev.irdl.jvm.internal.code.Calls.virtual;
import static java.lang.invoke.MethodType.methodType;

import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.type.JavaSignature;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Method handles for the host's methods and records, whether or not they are public. */
public final class Handles {
  private Handles() {}

  static MethodType typeOf(Method method) {
    return methodType(method.getReturnType(), method.getParameterTypes());
  }

  /** Returns the handle of a lambda, or of any object whose interface has one abstract method. */
  public static MethodHandle ofLambda(Class<?> type, Object lambda) {
    return of(soleMethodOf(type)).asFixedArity().bindTo(lambda);
  }

  static Method soleMethodOf(Class<?> type) {
    List<Method> methods = type.isInterface() ? abstractMethodsOf(type) : List.of();
    if (methods.size() != 1) {
      throw new IllegalArgumentException(
          type.getName() + " is not an interface with one abstract method");
    }
    return methods.get(0);
  }

  /** Returns what a class must have in order to implement an interface. */
  static List<Method> abstractMethodsOf(Class<?> type) {
    Map<List<Object>, Method> methods = new LinkedHashMap<>();
    for (Method method : type.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers()) && !isOfObject(method)) {
        methods.putIfAbsent(List.of(method.getName(), typeOf(method)), method);
      }
    }
    return List.copyOf(methods.values());
  }

  private static boolean isOfObject(Method method) {
    return switch (method.getName()) {
      case "equals" -> List.of(method.getParameterTypes()).equals(List.of(Object.class));
      case "hashCode", "toString" -> method.getParameterCount() == 0;
      default -> false;
    };
  }

  static MethodHandle of(Method method) {
    try {
      return MethodHandles.lookup().unreflect(opened(method));
    } catch (IllegalAccessException e) {
      throw closed(method.getDeclaringClass(), e);
    }
  }

  private static <T extends AccessibleObject> T opened(T member) {
    // If this fails, so does the lookup, which says why.
    boolean unused = member.trySetAccessible();
    return member;
  }

  static IllegalArgumentException closed(Class<?> type, Exception cause) {
    return new IllegalArgumentException(
        type.getName()
            + " is out of reach; have its module open "
            + type.getPackageName()
            + " to dev.irdl.jvm",
        cause);
  }

  /** Makes a handle that returns a record return its components, as an {@code Object[]}. */
  static MethodHandle returningArray(MethodHandle handle) {
    Class<?> record = handle.type().returnType();
    if (!record.isRecord()) {
      return handle;
    }
    MethodHandle[] getters =
        Arrays.stream(record.getRecordComponents())
            .map(component -> of(component.getAccessor()).asType(methodType(Object.class, record)))
            .toArray(MethodHandle[]::new);
    MethodHandle collect =
        MethodHandles.identity(Object[].class).asCollector(Object[].class, getters.length);
    MethodHandle spread =
        MethodHandles.permuteArguments(
            MethodHandles.filterArguments(collect, 0, getters),
            methodType(Object[].class, record),
            new int[getters.length]);
    return MethodHandles.filterReturnValue(handle, spread);
  }

  /** Makes a handle that returns an {@code Object[]} return a record of its elements. */
  static MethodHandle returningRecord(MethodHandle handle, Class<?> record) {
    Class<?>[] components = JavaSignature.componentsOf(record).toArray(new Class<?>[0]);
    try {
      MethodHandle create =
          MethodHandles.lookup()
              .unreflectConstructor(opened(record.getDeclaredConstructor(components)));
      return MethodHandles.filterReturnValue(
          handle, create.asFixedArity().asSpreader(Object[].class, components.length));
    } catch (IllegalAccessException | NoSuchMethodException e) {
      throw closed(record, e);
    }
  }

  /** Returns a call of a handle whose type is known exactly. */
  static Expr call(Expr handle, MethodType type, List<Expr> arguments) {
    return virtual(handle, "invokeExact", type, arguments);
  }
}
