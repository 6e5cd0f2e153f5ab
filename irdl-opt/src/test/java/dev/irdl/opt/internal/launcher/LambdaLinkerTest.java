package dev.irdl.opt.internal.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LambdaLinkerTest {
  @Test
  void linkedLambdasDoWhatTheJvmsDo(@TempDir Path root) throws Exception {
    String folder = Lambdas.class.getPackageName().replace('.', '/');
    Path copies = Files.createDirectories(root.resolve(folder));
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(
            Path.of(Lambdas.class.getResource("Lambdas.class").toURI()).getParent(),
            "Lambdas*.class")) {
      for (Path file : files) {
        Files.copy(file, copies.resolve(file.getFileName()));
      }
    }
    LambdaLinker.link(root, folder);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {root.toUri().toURL()}, null)) {
      Class<?> linked = loader.loadClass(Lambdas.class.getName());
      assertThat(linked.getMethod("areHidden").invoke(null)).isEqualTo(false);
      assertThat(((Supplier<?>) linked.getConstructor().newInstance()).get())
          .isEqualTo(new Lambdas().get());
    }
  }
}
