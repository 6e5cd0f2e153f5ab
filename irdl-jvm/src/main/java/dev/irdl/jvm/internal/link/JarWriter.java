package dev.irdl.jvm.internal.link;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ASM9;

import dev.irdl.attribute.Location;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.classfile.ClassFile;
import dev.irdl.jvm.internal.classfile.Packer;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.emit.Export;
import dev.irdl.jvm.internal.emit.Program;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Writes a program as a jar. The library's classes that it calls go in too, under names of its own,
 * so it needs nothing but the JDK and the methods that were bound.
 */
public final class JarWriter {
  private static final List<String> COPIED =
      List.of("dev/irdl/jvm/internal/runtime/", "dev/irdl/number/", "dev/irdl/math/");
  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
  private static final Pattern CLASS_NAME =
      Pattern.compile(
          "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*(\\.\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*)*");

  private final String name;
  private final Map<String, byte[]> entries = new TreeMap<>();
  private final Set<String> needed = new HashSet<>();
  private final Deque<String> uncopied = new ArrayDeque<>();

  private JarWriter(String name) {
    this.name = name;
  }

  /** Returns the bytes of a jar with a class whose static methods are the public functions. */
  public static byte[] write(Operation module, String className, Settings settings)
      throws IOException {
    if (!CLASS_NAME.matcher(className).matches()) {
      throw new IllegalArgumentException("'" + className + "' is not the name of a class");
    }
    Program program = Program.compile(module, new StaticLinker(settings));
    JarWriter writer = new JarWriter(className.replace('.', '/'));
    List<ClassFile> files = Packer.pack(program.unit(), writer.name + "_Code");
    files.forEach(file -> writer.add(file.toBytes()));
    try {
      writer.add(writer.facadeOf(program).toBytes());
    } catch (ClassTooLargeException e) {
      throw module.error("has more public functions than a class can hold; make some private");
    }
    while (!writer.uncopied.isEmpty()) {
      writer.add(read(writer.uncopied.pop()));
    }
    return writer.toJar();
  }

  private ClassFile facadeOf(Program program) {
    Unit unit = new Unit();
    for (Export export : program.exports().values()) {
      if (export.isPublic() && export.signature().obstacle().isEmpty()) {
        MethodType type = export.signature().nearest();
        if (!Modifier.isPublic(type.returnType().getModifiers())) {
          type = type.changeReturnType(Object.class);
        }
        export.implement(unit.routine(export.name(), type, Location.unknown()));
      }
    }
    List.copyOf(unit.routines()).forEach(routine -> Packer.fit(routine, unit));
    ClassFile facade = new ClassFile(name, Location.unknown());
    unit.routines().forEach(facade::add);
    return facade;
  }

  private void add(byte[] bytes) {
    Remapper remapper =
        new Remapper(ASM9) {
          @Override
          public String map(String used) {
            if (COPIED.stream().noneMatch(used::startsWith)) {
              return used;
            }
            if (needed.add(used)) {
              uncopied.push(used);
            }
            return name + "_" + used.substring("dev/irdl/".length()).replace('/', '_');
          }
        };
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(0);
    reader.accept(new ClassRemapper(writer, remapper), 0);
    entries.put(remapper.map(reader.getClassName()) + ".class", writer.toByteArray());
  }

  private static byte[] read(String internalName) throws IOException {
    try (InputStream in = JarWriter.class.getResourceAsStream("/" + internalName + ".class")) {
      return requireNonNull(in, internalName).readAllBytes();
    }
  }

  private byte[] toJar() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream jar = new JarOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : entries.entrySet()) {
        JarEntry entry = new JarEntry(file.getKey());
        entry.setTimeLocal(FIXED_TIME);
        jar.putNextEntry(entry);
        jar.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
