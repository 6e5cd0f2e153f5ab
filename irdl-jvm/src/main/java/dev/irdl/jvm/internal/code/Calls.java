package dev.irdl.jvm.internal.code;

import static java.lang.invoke.MethodType.methodType;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes calls of Java methods. Unless stated, the parameters have the types of the arguments. */
public final class Calls {
  private Calls() {}

  /** Calls a static method that neither throws nor touches memory. */
  public static Expr pure(Class<?> owner, String name, Class<?> result, Expr... arguments) {
    return invoke(INVOKESTATIC, owner, name, typeOf(result, arguments), true, arguments);
  }

  /** Calls any static method. */
  public static Expr impure(Class<?> owner, String name, Class<?> result, Expr... arguments) {
    return invoke(INVOKESTATIC, owner, name, typeOf(result, arguments), false, arguments);
  }

  /** Calls a method of an object, which may do anything. */
  public static Expr virtual(Expr receiver, String name, Class<?> result, Expr... arguments) {
    return virtual(receiver, name, typeOf(result, arguments), List.of(arguments));
  }

  public static Expr virtual(Expr receiver, String name, MethodType type, List<Expr> arguments) {
    List<Expr> all = new ArrayList<>(arguments);
    all.add(0, receiver);
    int opcode = receiver.type().isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
    return invoke(opcode, receiver.type(), name, type, false, all.toArray(new Expr[0]));
  }

  public static Expr invoke(
      int opcode, Class<?> owner, String name, MethodType type, boolean pure, Expr... arguments) {
    Operator method = new Operator.Member(opcode, owner, name, type.toMethodDescriptorString());
    return Apply.of(method, type.returnType(), pure, List.of(arguments));
  }

  /** Reads a static final field, such as the constant of an enum. */
  public static Expr constantOf(Class<?> owner, String name, Class<?> type) {
    Operator field = new Operator.Member(GETSTATIC, owner, name, type.descriptorString());
    return Apply.of(field, type, true, List.of());
  }

  public static Expr constantOf(Enum<?> constant) {
    return constantOf(constant.getDeclaringClass(), constant.name(), constant.getDeclaringClass());
  }

  /** Boxes a value as the Java type that it stands for. */
  public static Expr box(Expr value, Class<?> type) {
    if (!type.isPrimitive()) {
      return Exprs.asObject(value);
    }
    Class<?> wrapper = methodType(type).wrap().returnType();
    return Exprs.asObject(
        invoke(INVOKESTATIC, wrapper, "valueOf", methodType(wrapper, type), true, value));
  }

  public static Expr unbox(Expr boxed, Class<?> type) {
    Expr typed = Exprs.cast(boxed, methodType(type).wrap().returnType());
    return type.isPrimitive() ? virtual(typed, type.getName() + "Value", type) : typed;
  }

  private static MethodType typeOf(Class<?> result, Expr[] arguments) {
    Class<?>[] parameters = new Class<?>[arguments.length];
    Arrays.setAll(parameters, i -> arguments[i].type());
    return methodType(result, parameters);
  }
}
