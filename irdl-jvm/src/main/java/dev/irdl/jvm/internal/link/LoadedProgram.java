package dev.irdl.jvm.internal.link;

import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.classfile.ClassFile;
import dev.irdl.jvm.internal.classfile.Packer;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.emit.Export;
import dev.irdl.jvm.internal.emit.Program;
import dev.irdl.jvm.internal.type.JavaSignature;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A program whose classes are loaded. The code by which Java enters it is made on demand. */
public final class LoadedProgram {
  private static final String CLASS_NAME = "irdl/Program";
  private static final int MOST_LISTED = 10;

  private final ProgramLoader loader;
  private final Map<String, Export> exports;
  private final Map<String, MethodHandle> handles = new HashMap<>();
  private final Map<List<Object>, Object> implementations = new HashMap<>();
  private int entryClasses;

  private LoadedProgram(ProgramLoader loader, Map<String, Export> exports) {
    this.loader = loader;
    this.exports = exports;
  }

  public static LoadedProgram compile(Operation module, Settings settings) {
    ProgramLoader loader = new ProgramLoader(settings.observer());
    Linker linker =
        new Linker(settings) {
          @Override
          Callee link(Binding binding, JavaSignature signature, Unit unit) {
            Expr handle = loader.constant(binding.handle(signature), unit);
            return arguments -> Handles.call(handle, signature.erased(), arguments);
          }
        };
    Program program = Program.compile(module, linker);
    load(loader, program.unit(), Packer.pack(program.unit(), CLASS_NAME));
    return new LoadedProgram(loader, program.exports());
  }

  /** The code is of no more use once it is loaded, and would keep the user's IR alive. */
  private static List<Class<?>> load(ProgramLoader loader, Unit unit, List<ClassFile> files) {
    List<Class<?>> classes = loader.load(files);
    unit.routines().forEach(Routine::restart);
    return classes;
  }

  /** Returns a handle of the signature's nearest type. */
  public synchronized MethodHandle handle(String name) {
    return handles.computeIfAbsent(name, unused -> createHandle(export(name)));
  }

  private Export export(String name) {
    Export export = exports.get(name);
    if (export == null) {
      throw new IllegalArgumentException(
          "the program has no function "
              + SymbolRefAttr.of(name)
              + " with a body"
              + alternatives(name));
    }
    Optional<String> obstacle = export.signature().obstacle();
    if (obstacle.isPresent()) {
      throw error(export, "cannot be called from Java, since " + obstacle.get());
    }
    return export;
  }

  /** Names the function that a misspelt name may mean, or else the first that there are. */
  private String alternatives(String name) {
    String suggestion = Spelling.suggestion(name, exports.keySet());
    if (!suggestion.isEmpty()) {
      return suggestion;
    }
    String listed =
        exports.keySet().stream()
            .limit(MOST_LISTED)
            .map(each -> SymbolRefAttr.of(each).toString())
            .collect(joining(", "));
    int others = exports.size() - MOST_LISTED;
    return "; it has "
        + (listed.isEmpty() ? "none" : listed)
        + (others > 0 ? " and " + others + " more" : "");
  }

  private static DiagnosticException error(Export export, String message) {
    return new DiagnosticException(
        export.location(), SymbolRefAttr.of(export.name()) + " " + message);
  }

  private MethodHandle createHandle(Export export) {
    Unit unit = new Unit();
    Routine entry = unit.routine(export.name(), export.signature().erased(), export.location());
    export.implement(entry);
    Class<?> owner = load(loader, unit, Packer.pack(unit, nextClassName())).get(0);
    try {
      return MethodHandles.publicLookup()
          .in(owner)
          .findStatic(owner, entry.name(), entry.type())
          .asType(export.signature().nearest());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot find the entry that was just defined", e);
    }
  }

  private String nextClassName() {
    return CLASS_NAME + "$Entry" + entryClasses++ + "_";
  }

  /** Returns an object whose abstract methods are the functions of their names. */
  public synchronized <T> T implement(Class<T> type) {
    return type.cast(
        implementations.computeIfAbsent(List.of(type), unused -> create(type, Method::getName)));
  }

  /** Returns an object whose one abstract method is a function. */
  public synchronized <T> T implement(Class<T> type, String name) {
    Handles.soleMethodOf(type);
    return type.cast(
        implementations.computeIfAbsent(
            List.of(type, name), unused -> create(type, method -> name)));
  }

  private Object create(Class<?> type, Function<Method, String> names) {
    if (!type.isInterface() || type.isSealed()) {
      throw new IllegalArgumentException(
          type.getName() + " is not an interface that a program can implement");
    }
    Map<Method, Export> bodies = new LinkedHashMap<>();
    boolean isDirect = loader.admit(type);
    for (Method method : Handles.abstractMethodsOf(type)) {
      Export export = export(names.apply(method));
      MethodType wanted = Handles.typeOf(method);
      if (!export.signature().canImplement(wanted, type)) {
        throw error(
            export,
            "is "
                + export.signature()
                + " in Java, but "
                + type.getName()
                + "."
                + method.getName()
                + " is "
                + JavaSignature.describe(wanted));
      }
      bodies.put(method, export);
      isDirect &=
          !returnsRecord(method, export)
              && loader.admit(wanted.returnType())
              && wanted.parameterList().stream().allMatch(loader::admit);
    }
    try {
      Class<?> made = isDirect ? implementDirectly(type, bodies) : implementByHandles(type, bodies);
      return made.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw Handles.closed(type, e);
    }
  }

  private static boolean returnsRecord(Method method, Export export) {
    return export.signature().hasSeveralResults() && method.getReturnType().isRecord();
  }

  /** The class is one of the program's, so it calls the functions as they call each other. */
  private Class<?> implementDirectly(Class<?> type, Map<Method, Export> bodies) {
    ClassFile file = new ClassFile(nextClassName(), Location.unknown());
    file.implement(type);
    Unit parts = new Unit();
    bodies.forEach(
        (method, export) -> {
          Routine entry =
              Routine.overriding(method.getName(), Handles.typeOf(method), Location.unknown());
          export.implement(entry);
          Packer.fit(entry, parts);
          file.add(entry);
        });
    parts.routines().forEach(file::add);
    return loader.load(List.of(file)).get(0);
  }

  private Class<?> implementByHandles(Class<?> type, Map<Method, Export> bodies)
      throws ReflectiveOperationException {
    Map<Method, MethodHandle> targets = new LinkedHashMap<>();
    bodies.forEach(
        (method, export) -> {
          MethodHandle handle = handle(export.name());
          targets.put(
              method,
              returnsRecord(method, export)
                  ? Handles.returningRecord(handle, method.getReturnType())
                  : handle);
        });
    return HiddenImplementation.define(type, targets, loader);
  }
}
