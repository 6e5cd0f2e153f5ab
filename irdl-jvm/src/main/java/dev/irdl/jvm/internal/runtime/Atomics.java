package dev.irdl.jvm.internal.runtime;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Handles for atomic access to the elements of arrays, named after the elements' type. */
public final class Atomics {
  public static final VarHandle BOOLEAN = MethodHandles.arrayElementVarHandle(boolean[].class);
  public static final VarHandle BYTE = MethodHandles.arrayElementVarHandle(byte[].class);
  public static final VarHandle CHAR = MethodHandles.arrayElementVarHandle(char[].class);
  public static final VarHandle SHORT = MethodHandles.arrayElementVarHandle(short[].class);
  public static final VarHandle INT = MethodHandles.arrayElementVarHandle(int[].class);
  public static final VarHandle LONG = MethodHandles.arrayElementVarHandle(long[].class);
  public static final VarHandle FLOAT = MethodHandles.arrayElementVarHandle(float[].class);
  public static final VarHandle DOUBLE = MethodHandles.arrayElementVarHandle(double[].class);
  public static final VarHandle OBJECT = MethodHandles.arrayElementVarHandle(Object[].class);

  private Atomics() {}
}
