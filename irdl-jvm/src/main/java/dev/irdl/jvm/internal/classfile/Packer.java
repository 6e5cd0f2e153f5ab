package dev.irdl.jvm.internal.classfile;

import static org.objectweb.asm.Opcodes.V17;

import dev.irdl.attribute.Location;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.StaticField;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.split.Splitter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;

/** Brings a unit within the JVM's limits on the size of a method and of a constant pool. */
public final class Packer {
  /** HotSpot only interprets a method that has more bytes than this. */
  public static final int LARGEST_METHOD = 8000;

  /** Room for the handler that mends stack traces. */
  private static final int HANDLER_SIZE = 100;

  /** A byte of code adds at most two of the 65,535 entries that a constant pool can have. */
  private static final int LARGEST_CLASS = 30_000;

  private static final int MEMBER_SIZE = 8;
  private static final int MOST_FIELDS = 200;

  private final String name;
  private final List<ClassFile> classes = new ArrayList<>();

  private Packer(String name) {
    this.name = name;
  }

  /** Returns classes that hold a unit. Their internal names start with the one given. */
  public static List<ClassFile> pack(Unit unit, String name) {
    for (Routine routine : List.copyOf(unit.routines())) {
      fit(routine, unit);
    }
    Packer packer = new Packer(name);
    packer.placeRoutines(unit.routines());
    packer.placeFields(unit.fields());
    return packer.classes;
  }

  /** Simplifies a routine, and moves its code to new routines of a unit if it is too large. */
  public static void fit(Routine routine, Unit unit) {
    routine.code().simplify();
    int bound = routine.code().size() + HANDLER_SIZE;
    if (bound > LARGEST_METHOD && (bound > LARGEST_CLASS || !fitsOnTrial(routine))) {
      Splitter.split(routine, unit);
    }
  }

  /** The bound is often thrice the truth. In a fuller pool, an {@code ldc} takes 3 bytes for 2. */
  private static boolean fitsOnTrial(Routine routine) {
    ClassWriter scratch = new ClassWriter(0);
    scratch.visit(V17, 0, "Trial", null, null, null);
    int length = MethodEncoder.encode(routine, scratch, Lines.fileOf(routine.location()));
    return length * 3 / 2 <= LARGEST_METHOD;
  }

  private void placeRoutines(List<Routine> routines) {
    Map<String, List<Routine>> byFile = new LinkedHashMap<>();
    for (Routine routine : routines) {
      byFile.computeIfAbsent(Lines.fileOf(routine.location()), k -> new ArrayList<>()).add(routine);
    }
    for (List<Routine> group : byFile.values()) {
      ClassFile open = null;
      int used = 0;
      for (Routine routine : group) {
        int size = routine.code().size() + MEMBER_SIZE;
        if (open == null || used + size > LARGEST_CLASS) {
          open = newClass(routine.location());
          used = 0;
        }
        open.add(routine);
        used += size;
      }
    }
  }

  private void placeFields(List<StaticField> fields) {
    for (int first = 0; first < fields.size(); first += MOST_FIELDS) {
      ClassFile holder = newClass(Location.unknown());
      fields.subList(first, Math.min(fields.size(), first + MOST_FIELDS)).forEach(holder::add);
    }
  }

  private ClassFile newClass(Location location) {
    ClassFile added = new ClassFile(classes.isEmpty() ? name : name + classes.size(), location);
    classes.add(added);
    return added;
  }
}
