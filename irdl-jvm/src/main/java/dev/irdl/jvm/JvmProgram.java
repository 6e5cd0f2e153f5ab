package dev.irdl.jvm;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.jvm.internal.link.LoadedProgram;
import java.lang.invoke.MethodHandle;

/**
 * Compiled IR that Java can call, from any number of threads. Each program has globals of its own.
 * Its classes unload once neither it nor anything that it has returned is in use.
 */
public final class JvmProgram {
  private final LoadedProgram loaded;

  JvmProgram(LoadedProgram loaded) {
    this.loaded = loaded;
  }

  /**
   * Returns an object whose abstract methods call the functions of the same names. A method returns
   * several results as a record or as an {@code Object[]}.
   *
   * @throws IllegalArgumentException if the type is no interface, or a function is missing
   * @throws DiagnosticException if a function does not have the signature of its method
   */
  public <T> T as(Class<T> type) {
    return loaded.implement(type);
  }

  /**
   * Returns one function as an interface that has one abstract method, of any name.
   *
   * @throws IllegalArgumentException if the type is no such interface, or the function is missing
   * @throws DiagnosticException if the function does not have the signature of the method
   */
  public <T> T as(Class<T> type, String function) {
    return loaded.implement(type, function);
  }

  /**
   * Returns a handle that calls a function. In its type an {@link ObjectType} is {@code Object},
   * and several results are an {@code Object[]}.
   *
   * @throws IllegalArgumentException if the program has no such function
   * @throws DiagnosticException if the function has a type that cannot pass to or from Java
   */
  public MethodHandle handle(String function) {
    return loaded.handle(function);
  }
}
