package dev.irdl.processor;

import static com.google.testing.compile.JavaFileObjects.forSourceString;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.testing.compile.Compiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Each mistake is one error, on its line. In the files under {@code mistakes/}, a case starts with
 * {@code ===}, and {@code //!} lines give part of the error on the line above them.
 */
final class MistakesTest {
  private static final String MARK = "//! ";

  private record Reported(String file, long line, String message) {}

  @TestFactory
  List<DynamicNode> eachMistakeIsOneErrorOnItsLine() throws IOException {
    List<DynamicNode> topics = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/mistakes"))) {
      for (Path file : files.sorted().toList()) {
        topics.add(
            dynamicContainer(file.getFileName().toString(), casesOf(Files.readString(file))));
      }
    }
    return topics;
  }

  /** Compiles all cases at once, each as a dialect of its own. */
  private static List<DynamicNode> casesOf(String text) {
    List<List<String>> cases =
        Stream.of(text.split("(?m)^=== ")).skip(1).map(each -> each.lines().toList()).toList();
    List<JavaFileObject> sources = new ArrayList<>();
    for (int i = 0; i < cases.size(); i++) {
      String body = cases.get(i).stream().skip(1).collect(joining("\n"));
      sources.add(forSourceString("p" + i + ".package-info", Sources.dialect("p" + i, "d")));
      sources.add(forSourceString("p" + i + ".Input", Sources.inPackage("p" + i, body)));
    }
    List<Reported> errors = errorsOf(sources);
    List<DynamicNode> tests = new ArrayList<>();
    for (List<String> lines : cases) {
      String file = "p" + tests.size() + "/Input.java";
      List<Reported> own = errors.stream().filter(error -> error.file().equals(file)).toList();
      tests.add(dynamicTest(lines.get(0), () -> assertMatch(own, expected(lines))));
    }
    tests.add(
        dynamicTest(
            "no error is elsewhere",
            () ->
                assertThat(errors)
                    .filteredOn(error -> !error.file().endsWith("/Input.java"))
                    .isEmpty()));
    return tests;
  }

  private static Map<Long, String> expected(List<String> lines) {
    Map<Long, String> expected = new TreeMap<>();
    long code = 0;
    for (int i = 1; i < lines.size(); i++) {
      String line = lines.get(i).stripLeading();
      if (line.startsWith(MARK)) {
        expected.merge(code, line.substring(MARK.length()), (first, next) -> first + "\n" + next);
      } else {
        code = i;
      }
    }
    return expected;
  }

  private static void assertMatch(List<Reported> errors, Map<Long, String> expected) {
    assertThat(errors.stream().map(Reported::line))
        .as("the lines of %s", errors)
        .isNotEmpty()
        .containsExactlyElementsOf(expected.keySet());
    errors.forEach(error -> assertThat(error.message()).contains(expected.get(error.line())));
  }

  private static List<Reported> errorsOf(List<JavaFileObject> sources) {
    // Going on after the first errors shows those that would follow from them.
    return Compiler.javac()
        .withProcessors(new IrdlProcessor())
        .withOptions("--should-stop=ifError=FLOW", "-Xmaxerrs", "1000")
        .compile(sources)
        .errors()
        .stream()
        .map(MistakesTest::reported)
        .sorted(Comparator.comparing(Reported::line))
        .toList();
  }

  private static Reported reported(Diagnostic<? extends JavaFileObject> error) {
    return new Reported(
        error.getSource() == null ? "" : error.getSource().getName(),
        error.getLineNumber(),
        // The compiler indents all lines but the first.
        error.getMessage(Locale.ROOT).replace("\n  ", "\n"));
  }

  private static JavaFileObject input(String body) {
    return forSourceString("p.Input", Sources.inPackage("p", body));
  }

  @Test
  void aPackageThatIsNoDialectIsOneErrorForAllItsOps() {
    JavaFileObject ops =
        input(
            """

        @OpDef(name = "a") abstract class A extends Operation {}
        @OpDef(name = "b") abstract class B extends Operation {}""");
    assertMatch(
        errorsOf(List.of(ops)),
        Map.of(
            2L, "package p is no dialect; put @DialectDef(\"name\") on it in package-info.java"));
  }

  @Test
  void aTraitOfTheDialectCanContradictAnOp() {
    JavaFileObject dialect =
        forSourceString(
            "p.package-info",
            "@dev.irdl.annotation.DialectDef(value = \"d\", traits = dev.irdl.trait.Pure.class) package p;");
    JavaFileObject op =
        input(
            """
        @OpDef(name = "a") abstract class A extends Operation implements HasEffects {
          public List<Effect> effects() { return List.of(); }
        }""");
    assertMatch(
        errorsOf(List.of(dialect, op)),
        Map.of(1L, "Pure, from the dialect, says that this op has no effects"));
  }

  @Test
  void aDialectsNameIsChecked() {
    assertMatch(
        errorsOf(List.of(forSourceString("p.package-info", Sources.dialect("p", "my dialect")))),
        Map.of(1L, "a dialect's name is made of letters, digits and '_'"));
  }

  @Test
  void aDialectsHooksAndDependenciesAreChecked() {
    Map.of(
            "hooks = Hook.class",
            "Hook must be a concrete, static class with a constructor that takes no arguments",
            "dependsOn = String.class",
            "String belongs to no dialect; name a facade, such as Arith.class")
        .forEach(
            (setting, message) -> {
              JavaFileObject dialect =
                  forSourceString(
                      "p.package-info",
                      "@dev.irdl.annotation.DialectDef(value = \"d\",\n"
                          + setting
                          + ") package p;");
              assertMatch(
                  errorsOf(List.of(dialect, input("record Hook(int limit) {}"))),
                  Map.of(2L, message));
            });
  }

  @Test
  void aMissingClassLeavesTheFacadeUsable() {
    JavaFileObject op =
        input(
            """
        @OpDef(name = "a") abstract class A extends Operation {
          @Operand @Base(Missing.class) abstract Value x();
          static A make(Value x) { return D.aBuilder(x).build(); }
        }
        @OpDef(name = "b") abstract class B extends Operation {
          static B make() { return D.bBuilder().build(); }
        }""");
    assertThat(errorsOf(List.of(forSourceString("p.package-info", Sources.dialect("p", "d")), op)))
        .allMatch(error -> error.line() == 2)
        .anyMatch(error -> error.message().contains("import or correct it"));
  }
}
