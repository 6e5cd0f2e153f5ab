package dev.irdl.irdl.internal.export;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import dev.irdl.symbol.SymbolUser;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;

/** Finds the Java code of a compiled definition, none of which can be exported. */
final class JavaMethods {
  private JavaMethods() {}

  static void report(Class<?> implementation, LossReport report) {
    for (Class<?> level = implementation;
        level != null && level != Operation.class;
        level = level.getSuperclass()) {
      reportDeclared(level, report);
    }
  }

  private static void reportDeclared(Class<?> type, LossReport report) {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals("verify")
          && List.of(method.getParameterTypes()).equals(List.of(Verification.class))) {
        report.unchecked("what " + type.getSimpleName() + ".verify does");
      }
    }
    for (Class<?> implemented : type.getInterfaces()) {
      if (implemented == SymbolUser.class) {
        report.unchecked("the symbols that it refers to");
      } else if (implemented != Attribute.class
          && implemented != Type.class
          && implemented != OpInterface.class) {
        report.leavesOut("the interface " + implemented.getSimpleName());
        reportDeclared(implemented, report);
      }
    }
  }

  /** Returns whether a trait checks its ops. */
  static boolean verifies(Trait trait) {
    return Stream.of(trait.getClass().getMethods())
        .anyMatch(
            method ->
                method.getName().equals("verify") && method.getDeclaringClass() != Trait.class);
  }
}
