package dev.irdl.jvm.internal.link;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Exprs.cast;
import static dev.irdl.jvm.internal.code.Exprs.text;
import static java.lang.invoke.MethodType.methodType;

import dev.irdl.attribute.Location;
import dev.irdl.jvm.internal.classfile.ClassFile;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.Unit;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Implements an interface that a program's own classes cannot name, such as a package-private one.
 * The class is hidden, so it unloads, and lives in the interface's package. It calls constant
 * handles.
 */
final class HiddenImplementation {
  /** Only a lookup from within a module can define a hidden class there. */
  private static final ClassValue<MethodHandles.Lookup> INSIDE =
      new ClassValue<>() {
        @Override
        protected MethodHandles.Lookup computeValue(Class<?> type) {
          try {
            return lookupBeside(type);
          } catch (ReflectiveOperationException e) {
            throw Handles.closed(type, e);
          }
        }
      };

  private HiddenImplementation() {}

  static Class<?> define(Class<?> type, Map<Method, MethodHandle> targets, ProgramLoader loader)
      throws IllegalAccessException {
    Unit unit = new Unit();
    ClassFile file = new ClassFile(ClassFile.nameOf(type) + "$Irdl", Location.unknown());
    file.implement(type);
    List<MethodHandle> handles = new ArrayList<>();
    targets.forEach(
        (method, target) -> {
          MethodType wanted = Handles.typeOf(method);
          Expr data =
              impure(
                  MethodHandles.class,
                  "classDataAt",
                  Object.class,
                  ownLookup(),
                  text("_"),
                  new Literal(Class.class, MethodHandle.class),
                  Literal.of(handles.size()));
          handles.add(target.asType(wanted));
          Routine entry = Routine.overriding(method.getName(), wanted, Location.unknown());
          Code code = entry.code();
          code.leave(
              Handles.call(
                  unit.constant(cast(data, MethodHandle.class)),
                  wanted,
                  List.copyOf(code.parameters())));
          file.add(entry);
        });
    unit.fields().forEach(file::add);
    return INSIDE
        .get(type)
        .defineHiddenClassWithClassData(loader.bytesOf(file), handles, true)
        .lookupClass();
  }

  private static Expr ownLookup() {
    return impure(MethodHandles.class, "lookup", MethodHandles.Lookup.class);
  }

  /** In another module, this leaves one small class beside the interface, for all programs. */
  private static MethodHandles.Lookup lookupBeside(Class<?> type)
      throws ReflectiveOperationException {
    HiddenImplementation.class.getModule().addReads(type.getModule());
    MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
    if (lookup.hasFullPrivilegeAccess()) {
      return lookup;
    }
    String name = ClassFile.nameOf(type) + "$Irdl" + UUID.randomUUID().toString().replace("-", "");
    ClassFile file = new ClassFile(name, Location.unknown());
    file.keepInPackage();
    Routine routine =
        new Unit().routine("lookup", methodType(MethodHandles.Lookup.class), Location.unknown());
    routine.code().leave(ownLookup());
    file.add(routine);
    Method method = lookup.defineClass(file.toBytes()).getMethod(routine.name());
    method.setAccessible(true);
    return (MethodHandles.Lookup) method.invoke(null);
  }
}
