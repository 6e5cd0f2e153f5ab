package dev.irdl.opt.internal.launcher;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives each lambda of the project in a jar the class that the JVM would make for it at run time.
 * Before JDK 25, a class archive still leaves each one to be linked when it is first reached, and a
 * short run reaches hundreds.
 */
public final class LambdaLinker {
  private final Map<String, ClassNode> classes = new TreeMap<>();

  private LambdaLinker() {}

  /** Changes the jar that the only argument names. */
  public static void main(String[] arguments) throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(Path.of(arguments[0]), Map.of("compressionMethod", "STORED"))) {
      link(jar.getPath("/"), "dev/irdl");
    }
  }

  /** Changes the classes of a package and those below it. */
  static void link(Path root, String folder) throws IOException {
    LambdaLinker linker = new LambdaLinker();
    try (Stream<Path> files = Files.walk(root.resolve(folder))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, 0);
        linker.classes.put(type.name, type);
      }
    }
    List.copyOf(linker.classes.values()).forEach(linker::linkLambdasOf);
    for (ClassNode type : linker.classes.values()) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(writer);
      Files.write(root.resolve(type.name + ".class"), writer.toByteArray());
    }
  }

  private void linkLambdasOf(ClassNode owner) {
    // A member of the owner's nest may call its private methods, as the JVM's own class could.
    ClassNode host =
        requireNonNull(classes.get(requireNonNullElse(owner.nestHostClass, owner.name)));
    int count = 0;
    for (MethodNode method : owner.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode site && LambdaClass.fits(site)) {
          LambdaClass lambda = new LambdaClass(owner.name + "$$Lambda" + count++, site);
          ClassNode type = lambda.write(host);
          host.visitNestMember(type.name);
          classes.put(type.name, type);
          method.instructions.set(site, lambda.instantiation());
        }
      }
    }
  }
}
