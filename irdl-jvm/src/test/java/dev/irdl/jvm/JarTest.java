package dev.irdl.jvm;

import static dev.irdl.jvm.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.ir.Operation;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** A jar runs with nothing but the JDK. */
class JarTest {
  @TempDir Path folder;

  @Test
  void aJarHoldsAllThatItsProgramNeeds() throws Exception {
    Operation module =
        parse(
            """
            memref.global "private" @table : memref<2xf16> = dense<[0.5, 1.5]>
            func.func private @print(f32) -> !jvm.object<"java.lang.String">
            func.func private @helper(%i: index) -> f16 {
              %table = memref.get_global @table : memref<2xf16>
              %x = memref.load %table[%i] : memref<2xf16>
              return %x : f16
            }
            func.func @erf(%i: index) -> !jvm.object<"java.lang.String"> {
              %x = call @helper(%i) : (index) -> f16
              %y = math.erf %x : f16
              %wide = arith.extf %y : f16 to f32
              %text = call @print(%wide) : (f32) -> !jvm.object<"java.lang.String">
              return %text : !jvm.object<"java.lang.String">
            }
            """);
    JvmCompiler compiler = JvmCompiler.standard().binding("print", String.class, "valueOf");
    Path jar = folder.resolve("kernels.jar");
    compiler.writeJar(module, "my.Kernels", jar);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      Class<?> kernels = loader.loadClass("my.Kernels");
      assertThat(kernels.getDeclaredMethods()).extracting(Method::getName).containsExactly("erf");
      Method erf = kernels.getMethod("erf", long.class);
      assertThat(erf.invoke(null, 0L)).isEqualTo("0.5205078");
      assertThatThrownBy(() -> erf.invoke(null, 2L))
          .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    }
    try (JarFile file = new JarFile(jar.toFile())) {
      for (JarEntry entry : Collections.list(file.entries())) {
        assertThat(entry.getName()).startsWith("my/Kernels");
        new ClassReader(file.getInputStream(entry))
            .accept(new org.objectweb.asm.util.CheckClassAdapter(new ClassWriter(0)), 0);
      }
    }
    compiler.writeJar(module, "my.Kernels", folder.resolve("again.jar"));
    assertThat(folder.resolve("again.jar")).hasSameBinaryContentAs(jar);
  }

  @Test
  void whatAJarCannotNameIsRefused() {
    Operation module =
        parse("func.func private @f()\nfunc.func @main() {\ncall @f() : () -> ()\nreturn\n}");
    Path jar = folder.resolve("refused.jar");
    JvmCompiler standard = JvmCompiler.standard();
    assertThatThrownBy(
            () -> standard.bindingLambda("f", Runnable.class, () -> {}).writeJar(module, "K", jar))
        .hasMessageContainingAll("test.mlir:1:1: error:", "which a jar cannot hold");
    assertThatThrownBy(
            () -> standard.binding("f", JarTest.class, "hidden").writeJar(module, "K", jar))
        .hasMessageContaining("a jar needs a public method of public classes");
    assertThatThrownBy(() -> standard.writeJar(module, "../K", jar))
        .hasMessage("'../K' is not the name of a class");
    assertThat(jar).doesNotExist();
  }

  static void hidden() {}
}
