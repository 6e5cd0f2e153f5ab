package dev.irdl.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.StringAttr;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.processor.Project.Tool;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The processor is right under the settings of real builds, and as a project changes. */
final class BuildsTest {
  private static final String PING =
      "/** Asks for an echo. */ @OpDef(name = \"ping\") public abstract class Ping extends Operation {}";

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void startProject() throws IOException {
    project = new Project(folder);
  }

  private Path declare(String packageName, String elements) throws IOException {
    return project.write(
        packageName + "/package-info.java",
        "@dev.irdl.annotation.DialectDef(" + elements + ") package " + packageName + ";");
  }

  private Path serviceFile() {
    return project.classes().resolve("META-INF/services/" + Dialect.class.getName());
  }

  @ParameterizedTest
  @CsvSource({
    "JAVAC,US-ASCII",
    "JAVAC,windows-1252",
    "JAVAC,Shift_JIS",
    "JAVAC,UTF-16",
    "ECJ,ISO-8859-1"
  })
  void textSurvivesEveryEncoding(Tool tool, Charset encoding) throws IOException {
    project.encodedIn(encoding).withOptions("-Airdl.reference=" + folder).writeDialect("p");
    project.writeClass(
        "p.Gauge",
        """
        /** Reads k\\u03a9, or \\u005c\\u03a9. */
        @OpDef(name = "gauge") public abstract class Gauge extends Operation {
          @Property(defaultValue = "\\\\\\u03a9\\ud83d\\ude00") public abstract String unit();
        }""");
    project.compile(tool);

    try (URLClassLoader loader = project.load()) {
      assertThat(
              Context.discover(loader)
                  .findOp("p.gauge")
                  .orElseThrow()
                  .signature()
                  .member("unit")
                  .defaultValue())
          .isEqualTo(StringAttr.of("\\Ω😀"));
    }
    assertThat(project.generated().get("P.java")).contains("Reads k\\u03a9, or \\u005c\\u03a9.");
    assertThat(Files.readString(folder.resolve("p.md"))).contains("Reads kΩ, or \\\\Ω.", "\\Ω😀");
  }

  @ParameterizedTest
  @ValueSource(strings = {"value = \"p\", facade = \"Next\"", "\"next\""})
  void aRenamedDialectHasOneProvider(String renamed) throws IOException {
    project.writeDialect("p");
    project.writeClass("p.Ping", PING);
    project.compile(Tool.JAVAC);
    project.compile(Tool.JAVAC, List.of(declare("p", renamed)));
    assertThat(serviceFile()).hasContent("p.NextDialect");
  }

  @Test
  void aMovedOrRemovedDialectLeavesNoProviderButHandWrittenOnesStay() throws IOException {
    project.writeDialect("old");
    project.writeDialect("gone");
    project.writeClass("hand.Written", "class Written {}");
    project.compile(Tool.JAVAC);
    Files.writeString(serviceFile(), Files.readString(serviceFile()) + "hand.Written # mine\n");
    Path plain =
        project.write(
            "gone/package-info.java", "@org.jspecify.annotations.NullMarked package gone;");
    project.compile(Tool.JAVAC, List.of(declare("moved", "\"old\""), plain));
    assertThat(serviceFile()).hasContent("hand.Written\nmoved.OldDialect");
  }

  @Test
  void testsMayAddOpsToAMainPackageButNotDeclareItAgain() throws IOException {
    project.writeDialect("p");
    project.writeClass("p.Ping", PING);
    project.compile(Tool.JAVAC);

    Project adding = new Project(folder.resolve("adding")).dependingOn(project.classes());
    adding.writeClass("p.Pong", PING.replace("ing", "ong"));
    adding.compile(Tool.JAVAC);
    try (URLClassLoader loader = adding.load()) {
      assertThat(Context.discover(loader).findDialect("p").orElseThrow().opNames())
          .containsExactly("ping", "pong");
    }

    Project renaming = new Project(folder.resolve("renaming")).dependingOn(project.classes());
    renaming.write("p/package-info.java", Sources.dialect("p", "test"));
    assertThat(renaming.refusal())
        .contains("package-info.java:1: error: package p is already a dialect", "1 error");
  }

  @ParameterizedTest
  @EnumSource
  void factoriesMayNameEachOthersGeneratedClasses(Tool tool) throws IOException {
    for (String name : List.of("a", "b")) {
      project.writeDialect(name);
      project.writeClass(name + ".Ping", PING);
      project.writeClass(
          name + ".Helpers",
          """
          import %1$s.PingBuilder;
          import %1$s.%2$sDialect;
          final class Helpers {
            @Factory static PingBuilder other() { return %1$s.%2$s.pingBuilder(); }
            @Factory static int count(List<? extends PingBuilder[]> all, %2$sDialect... more) { return all.size() + more.length; }
            @Factory static <T extends Comparable<PingBuilder>> T same(T bounded) { return bounded; }
          }"""
              .formatted(name.equals("a") ? "b" : "a", name.equals("a") ? "B" : "A"));
    }
    project.compile(tool);
    assertThat(project.generated().get("A.java")).contains("b.PingBuilder", "Asks for an echo.");
    assertThat(project.generated().get("B.java")).contains("a.PingBuilder", "Asks for an echo.");
  }

  @Test
  void aFactoryThatNamesAMissingClassIsAnErrorThere() throws IOException {
    project.writeDialect("p");
    project.writeClass("p.Helpers", "class Helpers { @Factory static void f() throws Missing {} }");
    assertThat(project.refusal()).contains("Helpers.java:1: error: cannot find symbol");
  }

  @Test
  void nestedClassesDifferInMoreThanCase() throws IOException {
    project.writeDialect("p");
    project.writeClass(
        "p.Two",
        """
        @OpDef(name = "two") public abstract class Two extends Operation {
          @Result public abstract Value ab();
          @Result public abstract Value aB();
          @Infer("ab") static Type first() { return Types.I1; }
          @Infer("aB") static Type second() { return Types.I8; }
        }""");
    project.compile(Tool.JAVAC);
    try (Stream<Path> files = Files.list(project.classes().resolve("p"))) {
      assertThat(files.map(file -> file.toString().toLowerCase(Locale.ROOT)))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void twoDialectsCannotShareAPage() throws IOException {
    project.withOptions("-Airdl.reference=" + folder);
    declare("a", "\"gpu\"");
    declare("b", "\"GPU\"");
    assertThat(project.refusal()).contains("GPU.md would replace the reference of a");
  }

  @Test
  void aPartialRecompileKeepsTheJavadocOfOtherFiles() throws IOException {
    project.writeDialect("p");
    project.writeClass("p.Ping", PING);
    String pong =
        """
        @OpDef(name = "pong") public abstract class Pong extends Operation {
          %s @Operand public abstract Value echo();
          %s @Factory static PongBuilder again(Value echo) { return P.pongBuilder(echo); }
        }""";
    project.writeClass("p.Pong", pong.formatted("/** The answer. */", "/** Repeats it. */"));
    project.compile(Tool.JAVAC);
    String whole = project.generated().get("P.java");
    assertThat(whole).contains("Asks for an echo.", "the answer.", "Repeats it.");

    project.compile(Tool.JAVAC, List.of(project.writeClass("p.Ping", PING)));
    assertThat(project.generated().get("P.java")).isEqualTo(whole);

    project.compile(Tool.JAVAC, List.of(project.writeClass("p.Pong", pong.formatted("", ""))));
    assertThat(project.generated().get("P.java"))
        .contains("Asks for an echo.")
        .doesNotContain("the answer.", "Repeats it.");
  }

  @Test
  void gradleIsNotToldThatClassFilesWillDo() {
    assertThat(Project.home(IrdlProcessor.class).resolve("META-INF/gradle")).doesNotExist();
  }

  @Test
  void aRelativeReferenceStartsAtTheGradleProject() throws IOException {
    Files.createFile(folder.resolve("build.gradle.kts"));
    project.withOptions("-Airdl.reference=docs/ops").writeDialect("p");
    project.compile(Tool.JAVAC);
    assertThat(folder.resolve("docs/ops/p.md")).content().startsWith("# The `p` dialect");
  }
}
