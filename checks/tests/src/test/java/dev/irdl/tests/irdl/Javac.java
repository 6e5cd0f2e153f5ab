package dev.irdl.tests.irdl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.dialect.Context;
import dev.irdl.processor.IrdlProcessor;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles dialects as their authors would. */
public final class Javac {
  private Javac() {}

  /**
   * Returns a context with the dialects of some sources, given by their paths.
   *
   * @throws IllegalArgumentException with the compiler's messages if it fails
   */
  public static Context compile(Map<String, String> sources, Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = folder.resolve("sources").resolve(source.getKey());
      Files.createDirectories(file.getParent());
      files.add(Files.writeString(file, source.getValue()));
    }
    Path classes = Files.createDirectories(folder.resolve("classes"));
    List<String> options =
        List.of(
            "-d",
            classes.toString(),
            "-cp",
            System.getProperty("java.class.path"),
            "-Xdoclint:all,-missing",
            "-Werror");
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              messages, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files));
      task.setProcessors(List.of(new IrdlProcessor()));
      if (!task.call()) {
        throw new IllegalArgumentException(messages.toString());
      }
    }
    return Context.discover(
            new URLClassLoader(new URL[] {classes.toUri().toURL()}, Javac.class.getClassLoader()))
        .allowingUnregistered();
  }
}
