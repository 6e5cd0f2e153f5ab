package dev.irdl.builder;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.GeneratedCode;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the line of Java that asked for an op: the innermost frame that belongs neither to the JDK,
 * nor to this library's builder, nor to generated code, a scope or a {@link Factory} method.
 *
 * <p>Each frame that the JVM hands over costs time, and each name or line far more. So the walk
 * stops at the first frame that will do, however deep the stack, and judges frames by their class.
 */
final class JavaCaller {

  /** Enough to reach past a factory method, as each further batch costs as much as the first. */
  private static final int FRAMES_AT_ONCE = 10;

  /** Callers walk for themselves, which spares a frame. */
  static final StackWalker WALKER =
      StackWalker.getInstance(
          Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_REFLECT_FRAMES),
          FRAMES_AT_ONCE);

  private static final ClassValue<Role> ROLES =
      new ClassValue<>() {
        @Override
        protected Role computeValue(Class<?> type) {
          return new Role(isPlumbing(type), factoriesOf(type));
        }
      };

  /**
   * What a class has to do with building.
   *
   * @param plumbing whether all its code builds on behalf of others
   * @param factories the names of its factory methods
   */
  private record Role(boolean plumbing, Set<String> factories) {}

  private JavaCaller() {}

  static Location locationIn(Stream<StackFrame> frames) {
    StackFrame caller = find(frames.iterator()).orElse(null);
    String file = caller == null ? null : caller.getFileName();
    return caller == null || file == null
        ? Location.unknown()
        : FileLocation.of(file, Math.max(caller.getLineNumber(), 0), 0);
  }

  private static Optional<StackFrame> find(Iterator<StackFrame> frames) {
    // In a class that has factories, a frame may be a helper or a lambda of one further out.
    StackFrame doubtful = null;
    while (frames.hasNext()) {
      StackFrame frame = frames.next();
      Class<?> type = frame.getDeclaringClass();
      // The JDK's own, or a class that has been made for reflection or for a lambda.
      if ((type.getClassLoader() == null && type.getModule().isNamed())
          || type.isSynthetic()
          || type.getName().startsWith("jdk.internal.")) {
        continue;
      }
      Role role = ROLES.get(type);
      if (role.plumbing()) {
        continue;
      }
      if (doubtful != null && !doubtful.getDeclaringClass().equals(type)) {
        break;
      }
      if (role.factories().isEmpty()) {
        return Optional.of(frame);
      }
      if (role.factories().contains(frame.getMethodName())) {
        doubtful = null;
      } else if (doubtful == null) {
        doubtful = frame;
      }
    }
    return Optional.ofNullable(doubtful);
  }

  private static boolean isPlumbing(Class<?> type) {
    for (Class<?> at = type; at != null; at = at.getEnclosingClass()) {
      if (at == JavaCaller.class
          || at == IrBuilder.class
          || at == OpBuilder.class
          || at == Variable.class
          || Scope.class.isAssignableFrom(at)
          || at.isAnnotationPresent(GeneratedCode.class)) {
        return true;
      }
    }
    return false;
  }

  private static Set<String> factoriesOf(Class<?> type) {
    Set<String> names = new HashSet<>();
    try {
      for (Method method : type.getDeclaredMethods()) {
        if (Modifier.isStatic(method.getModifiers()) && method.isAnnotationPresent(Factory.class)) {
          names.add(method.getName());
        }
      }
    } catch (LinkageError missingOptionalDependency) {
      // A front end may name classes that are absent at run time, and must still be able to build.
      return Set.of();
    }
    return names;
  }
}
