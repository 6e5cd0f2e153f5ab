package dev.irdl.jvm.internal.link;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Calls.virtual;
import static dev.irdl.jvm.internal.code.Exprs.cast;

import dev.irdl.jvm.internal.classfile.ClassFile;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.runtime.Traps;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Holds the classes of one program, which unload with it. As a function it gives them the handles
 * of their bindings, so that those need not be visible from here.
 */
final class ProgramLoader extends ClassLoader implements IntFunction<Object> {
  private final List<MethodHandle> handles = new ArrayList<>();
  private final Map<String, Class<?>> hostClasses = new HashMap<>();

  private final Consumer<byte[]> observer;

  ProgramLoader(Consumer<byte[]> observer) {
    super(ProgramLoader.class.getClassLoader());
    this.observer = observer;
    Module ours = ProgramLoader.class.getModule();
    if (ours.isNamed()) {
      ours.addExports(Traps.class.getPackageName(), getUnnamedModule());
    }
  }

  /** Returns an atom for a handle in the code of a unit that this loader is to load. */
  Expr constant(MethodHandle handle, Unit unit) {
    handles.add(handle);
    Expr lookup = impure(MethodHandles.class, "lookup", MethodHandles.Lookup.class);
    Expr loader =
        virtual(virtual(lookup, "lookupClass", Class.class), "getClassLoader", ClassLoader.class);
    Expr index = Literal.of(handles.size() - 1);
    return unit.constant(
        cast(
            virtual(cast(loader, IntFunction.class), "apply", Object.class, index),
            MethodHandle.class));
  }

  @Override
  public Object apply(int index) {
    return handles.get(index);
  }

  /** Lets the classes here name one of the host's, and returns whether they can. */
  synchronized boolean admit(Class<?> type) {
    if (type.isArray()) {
      return admit(type.getComponentType());
    }
    if (type.isPrimitive()) {
      return true;
    }
    if (!Modifier.isPublic(type.getModifiers())
        || !type.getModule().isExported(type.getPackageName())) {
      return false;
    }
    Class<?> present = findLoadedClass(type.getName());
    return type.equals(
        present == null ? hostClasses.computeIfAbsent(type.getName(), name -> type) : present);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> admitted = hostClasses.get(name);
    return admitted == null ? super.loadClass(name, resolve) : admitted;
  }

  /** Defines classes, and then initialises them so that nothing is left to fail in a call. */
  List<Class<?>> load(List<ClassFile> files) {
    List<Class<?>> classes = new ArrayList<>();
    for (ClassFile file : files) {
      byte[] bytes = bytesOf(file);
      classes.add(defineClass(null, bytes, 0, bytes.length));
    }
    for (Class<?> type : classes) {
      try {
        Class.forName(type.getName(), true, this);
      } catch (ClassNotFoundException e) {
        throw new AssertionError(e);
      }
    }
    return classes;
  }

  byte[] bytesOf(ClassFile file) {
    byte[] bytes = file.toBytes();
    observer.accept(bytes);
    return bytes;
  }
}
