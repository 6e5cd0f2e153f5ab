package dev.irdl.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.OpDef;
import dev.irdl.ir.Operation;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.jspecify.annotations.Nullable;

/** A user's project in a folder, compiled as a build tool would compile it. */
final class Project {
  /** The compilers that the processor must work in. Neither may warn. */
  enum Tool {
    JAVAC,
    ECJ
  }

  private final Path root;
  private final List<Path> classPath = new ArrayList<>();
  private final List<String> options = new ArrayList<>();

  private Charset encoding = StandardCharsets.UTF_8;

  Project(Path root) throws IOException {
    this.root = root;
    Files.createDirectories(classes());
    Files.createDirectories(root.resolve("generated"));
    classPath.add(classes());
    Stream.of(OpDef.class, Operation.class, Nullable.class)
        .map(Project::home)
        .forEach(classPath::add);
  }

  static Path home(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (java.net.URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  Path classes() {
    return root.resolve("classes");
  }

  Project dependingOn(Path library) {
    classPath.add(library);
    return this;
  }

  Project encodedIn(Charset charset) {
    encoding = charset;
    return this;
  }

  Project withOptions(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  Path write(String file, String text) throws IOException {
    Path path = root.resolve("src").resolve(file);
    Files.createDirectories(path.getParent());
    return Files.writeString(path, text, encoding);
  }

  /** Writes the class of a name such as {@code p.Add}. */
  Path writeClass(String name, String body) throws IOException {
    return write(
        name.replace('.', '/') + ".java",
        Sources.inPackage(name.substring(0, name.lastIndexOf('.')), body));
  }

  Path writeDialect(String name) throws IOException {
    return write(name + "/package-info.java", Sources.dialect(name, name));
  }

  List<Path> sources() throws IOException {
    return filesIn(root.resolve("src"));
  }

  /**
   * Compiles files against the classes of earlier compilations, and returns the compiler's notes.
   */
  String compile(Tool tool, List<Path> files) throws IOException {
    return run(tool, files, true);
  }

  /** Compiles all files with javac, which must fail, and returns what it says. */
  String refusal() throws IOException {
    return run(Tool.JAVAC, sources(), false);
  }

  private String run(Tool tool, List<Path> files, boolean succeeds) throws IOException {
    for (Path stale : generatedSources()) {
      Files.delete(stale);
    }
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(
        List.of(
            "-encoding",
            encoding.name(),
            "-d",
            classes().toString(),
            "-s",
            root.resolve("generated").toString(),
            "-cp",
            joined(classPath),
            "-processorpath",
            joined(
                Stream.of(IrdlProcessor.class, OpDef.class, Operation.class, TypeSpec.class)
                    .map(Project::home)
                    .toList()),
            "-processor",
            IrdlProcessor.class.getName()));
    arguments.addAll(
        tool == Tool.JAVAC
            ? List.of("-Xlint:all,-processing,-classfile", "-Werror")
            : List.of("-17", "-warn:-unusedImport", "-failOnWarning"));
    files.forEach(file -> arguments.add(file.toString()));
    String[] line = arguments.toArray(String[]::new);
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log, true);
    boolean succeeded =
        tool == Tool.JAVAC
            ? ToolProvider.findFirst("javac").orElseThrow().run(out, out, line) == 0
            : BatchCompiler.compile(line, out, out, null);
    assertThat(succeeded).as("%s said:%n%s", tool, log).isEqualTo(succeeds);
    return log.toString();
  }

  String compile(Tool tool) throws IOException {
    return compile(tool, sources());
  }

  /**
   * Deletes the classes of generated files, as a build tool may before it compiles some files
   * again.
   */
  void deleteGeneratedClasses() throws IOException {
    Set<String> names = generated().keySet();
    for (Path file : filesIn(classes())) {
      if (names.contains(file.getFileName().toString().replaceFirst("[$.].*", ".java"))) {
        Files.delete(file);
      }
    }
  }

  /** Returns the text of each file that the last compilation generated, by its name. */
  Map<String, String> generated() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : generatedSources()) {
      texts.put(file.getFileName().toString(), Files.readString(file, encoding));
    }
    return texts;
  }

  private List<Path> generatedSources() throws IOException {
    return filesIn(root.resolve("generated")).stream()
        .filter(file -> file.toString().endsWith(".java"))
        .toList();
  }

  /** Returns a loader of the compiled classes and their libraries. */
  URLClassLoader load() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), Project.class.getClassLoader());
  }

  static String joined(List<Path> paths) {
    return String.join(File.pathSeparator, paths.stream().map(Path::toString).toList());
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
