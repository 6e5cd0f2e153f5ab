package dev.irdl.tests.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static javax.tools.StandardLocation.CLASS_PATH;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** A Java module of the project, with the packages that it exports to all, but for {@code spi}. */
record PublishedModule(String name, Path sources, List<String> apiPackages) {
  static final Path ROOT = Path.of("../..");

  /** Returns the modules of the root pom that have a descriptor, which examples and checks lack. */
  static List<PublishedModule> all() throws IOException {
    List<PublishedModule> modules = new ArrayList<>();
    for (String folder : matches("<module>(.*)</module>", ROOT.resolve("pom.xml"))) {
      Path sources = ROOT.resolve(folder).resolve("src/main/java");
      Path descriptor = sources.resolve("module-info.java");
      if (Files.exists(descriptor)) {
        String name = matches("(?m)^(?:open )?module (\\S+)", descriptor).get(0);
        List<String> packages = new ArrayList<>(matches("exports ([\\w.]+);", descriptor));
        packages.removeIf(exported -> (exported + ".").contains(".spi."));
        modules.add(new PublishedModule(name, sources, packages));
      }
    }
    return modules;
  }

  private static List<String> matches(String regex, Path file) throws IOException {
    String text = Files.readString(file);
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  /** Returns the types that users can name, nested and generated ones too, sorted by name. */
  List<Class<?>> apiTypes() throws IOException, ClassNotFoundException {
    List<Class<?>> types = new ArrayList<>();
    try (JavaFileManager files =
        ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, UTF_8)) {
      for (String exported : apiPackages) {
        Iterable<JavaFileObject> classes =
            files.list(CLASS_PATH, exported, Set.of(JavaFileObject.Kind.CLASS), false);
        assertThat(classes).as("%s; does checks/tests depend on %s?", exported, name).isNotEmpty();
        for (JavaFileObject file : classes) {
          String binaryName = files.inferBinaryName(CLASS_PATH, file);
          types.add(Class.forName(binaryName, false, getClass().getClassLoader()));
        }
      }
    }
    return types.stream()
        .filter(Signatures::isVisible)
        .distinct()
        .sorted(comparing(Class::getName))
        .toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
