package dev.irdl.jvm.internal.classfile;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.irdl.attribute.Location;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.StaticField;
import dev.irdl.jvm.internal.code.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/** One generated class. It is final and public, as are its members. */
public final class ClassFile {
  private static final String OBJECT = "java/lang/Object";

  private final String name;
  private final String file;
  private final List<Routine> routines = new ArrayList<>();
  private final List<StaticField> fields = new ArrayList<>();
  private @Nullable Class<?> implemented;
  private int visibility = ACC_PUBLIC;

  /** Takes an internal name, and a location in the file that stack traces are to show. */
  public ClassFile(String name, Location location) {
    this.name = name;
    this.file = Lines.fileOf(location);
  }

  /** Returns the internal name of a class. */
  public static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  public void add(Routine routine) {
    routine.placeIn(name);
    routines.add(routine);
  }

  public void add(StaticField field) {
    field.placeIn(name);
    fields.add(field);
  }

  /** Makes the class implement an interface, and gives it a constructor. */
  public void implement(Class<?> type) {
    implemented = type;
  }

  /** Makes the class itself package-private. */
  public void keepInPackage() {
    visibility = 0;
  }

  /** Returns the bytes. All routines and fields that the code uses must be in classes by now. */
  public byte[] toBytes() {
    ClassWriter writer = new ClassWriter(0);
    String[] interfaces = implemented == null ? null : new String[] {nameOf(implemented)};
    writer.visit(V17, visibility | ACC_FINAL | ACC_SUPER, name, null, OBJECT, interfaces);
    writer.visitSource(file.isEmpty() ? null : file, null);
    for (StaticField field : fields) {
      int access = ACC_PUBLIC | ACC_STATIC | ACC_FINAL;
      writer.visitField(access, field.name(), field.type().descriptorString(), null, null);
    }
    if (!fields.isEmpty()) {
      MethodEncoder.encode(Unit.initializer(fields), writer, file);
    }
    if (implemented != null) {
      writeConstructor(writer);
    }
    routines.forEach(routine -> MethodEncoder.encode(routine, writer, file));
    writer.visitEnd();
    return writer.toByteArray();
  }

  private static void writeConstructor(ClassWriter writer) {
    MethodVisitor out = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
    out.visitCode();
    out.visitVarInsn(ALOAD, 0);
    out.visitMethodInsn(INVOKESPECIAL, OBJECT, "<init>", "()V", false);
    out.visitInsn(RETURN);
    out.visitMaxs(1, 1);
    out.visitEnd();
  }
}
