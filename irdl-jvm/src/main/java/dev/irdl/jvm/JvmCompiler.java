package dev.irdl.jvm;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.link.Binding;
import dev.irdl.jvm.internal.link.Handles;
import dev.irdl.jvm.internal.link.JarWriter;
import dev.irdl.jvm.internal.link.LoadedProgram;
import dev.irdl.jvm.internal.link.Settings;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Compiles the dialects func, arith, cf, scf, memref, math, index and ub to bytecode.
 *
 * <pre>{@code
 * interface Kernel { double norm(double[] xs); }
 *
 * JvmProgram program = JvmCompiler.standard().binding("log", Math.class, "log").compile(module);
 * double length = program.as(Kernel.class).norm(values);
 * }</pre>
 *
 * <p>A program can call only the Java that has been named here. A compiler does not change, so
 * threads can share one; each method that configures it returns another, in which a later setting
 * replaces an earlier one for the same function, op or type.
 */
public final class JvmCompiler {
  private final Settings settings;

  private JvmCompiler(Settings settings) {
    this.settings = settings;
  }

  /** Returns the compiler that has no bindings. */
  public static JvmCompiler standard() {
    return new JvmCompiler(Settings.STANDARD);
  }

  /**
   * Makes a function that has no body call a method. Its signature picks among overloads. A method
   * that is not static takes the function's first argument as its receiver.
   *
   * @throws IllegalArgumentException if the class has no method of that name
   */
  public JvmCompiler binding(String function, Class<?> owner, String method) {
    return new JvmCompiler(settings.withFunction(function, Binding.OfMethods.named(owner, method)));
  }

  /** Makes a function that has no body call a method handle. */
  public JvmCompiler binding(String function, MethodHandle handle) {
    return new JvmCompiler(
        settings.withFunction(function, new Binding.OfHandle(handle, Object.class)));
  }

  /**
   * Makes a function that has no body call a lambda, or any other object of an interface.
   *
   * @throws IllegalArgumentException unless the interface has one abstract method
   */
  public <T> JvmCompiler bindingLambda(String function, Class<T> type, T lambda) {
    Binding binding =
        new Binding.OfHandle(Handles.ofLambda(type, requireNonNull(lambda)), lambda.getClass());
    return new JvmCompiler(settings.withFunction(function, binding));
  }

  /**
   * Makes the ops of a class run by calling a method with their operands, as for {@link
   * #binding(String, Class, String)}. Such an op needs no lowering, but can have no regions.
   */
  public JvmCompiler running(Class<? extends Operation> kind, Class<?> owner, String method) {
    Binding binding = Binding.OfMethods.named(owner, method);
    return new JvmCompiler(settings.withOp(kind, op -> binding));
  }

  /** Does the same for the ops of a full name, such as those of a dialect that was loaded. */
  public JvmCompiler running(String opName, Class<?> owner, String method) {
    Binding binding = Binding.OfMethods.named(owner, method);
    return new JvmCompiler(settings.withOp(opName, op -> binding));
  }

  /**
   * Makes each op of a class run by calling the handle that is chosen for it at compile time, which
   * may so depend on the op's properties.
   */
  public <O extends Operation> JvmCompiler running(
      Class<O> kind, Function<? super O, MethodHandle> choice) {
    return new JvmCompiler(
        settings.withOp(kind, op -> new Binding.OfHandle(choice.apply(kind.cast(op)), kind)));
  }

  /** Makes the values of one of your types objects of a class, or values of a primitive type. */
  public JvmCompiler mapping(Type type, Class<?> javaType) {
    return new JvmCompiler(settings.withType(type, javaType));
  }

  /** Does the same for all types of a class, whatever their parameters. */
  public JvmCompiler mapping(Class<? extends Type> kind, Class<?> javaType) {
    return new JvmCompiler(settings.withType(kind, javaType));
  }

  /**
   * Makes loops and calls throw a {@link CancellationException} once their thread has been
   * interrupted. The thread stays interrupted.
   */
  public JvmCompiler interruptible() {
    return new JvmCompiler(settings.withInterrupts());
  }

  /** Shows each class file to a test before it is loaded. */
  JvmCompiler observing(Consumer<byte[]> observer) {
    return new JvmCompiler(settings.withObserver(observer));
  }

  /**
   * Compiles a module, or a function that needs no other symbol. The IR is left as it was, and the
   * program does not depend on it.
   *
   * @throws DiagnosticException if the IR is invalid, if an op or a type has no way to run, or if
   *     an external function that is used has no binding that fits
   */
  public JvmProgram compile(Operation module) {
    return new JvmProgram(LoadedProgram.compile(module, settings));
  }

  /**
   * Writes a jar with a class that has a static method for each public function. It needs only the
   * JDK and the classes that are bound, which must be public and bound by a method's name.
   *
   * @throws DiagnosticException as {@link #compile} does, and then writes nothing
   */
  public void writeJar(Operation module, String className, Path jar) throws IOException {
    Files.write(jar, JarWriter.write(module, className, settings));
  }
}
