package dev.irdl.tests.ods;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.importer.OdsImporter;
import dev.irdl.text.IrParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a person adds to an import, and what importing again does to it. */
class ReimportTest {
  private Imports imports;

  @BeforeEach
  void importRobot(@TempDir Path folder) throws IOException {
    imports = new Imports(folder);
    imports.run("robot");
  }

  private static String changed(String from, String to) throws IOException {
    assertThat(Imports.dump()).contains(from);
    return Imports.dump().replace(from, to);
  }

  @Test
  void theManualsExampleRuns() throws IOException, ReflectiveOperationException {
    for (String name : List.of("robot/TurnOp.java", "robot/Main.java")) {
      Files.copy(
          Imports.FILES.resolve(name), imports.file(name), StandardCopyOption.REPLACE_EXISTING);
    }
    OdsImporter importer =
        Imports.IMPORTER.withLeaves(Source.read(Imports.FILES.resolve("robot.leaves")));
    assertThat(imports.run(importer, "robot", Imports.dump())).isEmpty();
    assertThat(imports.file("robot/TurnOp.java"))
        .hasSameTextualContentAs(Imports.FILES.resolve("robot/TurnOp.java"));
    String manual = Files.readString(Path.of("../../docs/ods.md"));
    assertThat(manual)
        .contains(
            Files.readString(Imports.FILES.resolve("robot.td")),
            Files.readString(Imports.FILES.resolve("robot.leaves")));

    Context context = imports.compile();
    assertThat(manual).contains(outputOfMain(context));
    String turn =
        "%%a, %%b = \"t.a\"() : () -> (!robot.arm<2>, %2$s)\nrobot.turn %%a[%s] by %%b : <2>, %2$s";
    IrParser parser = IrParser.of(context);
    assertThatThrownBy(() -> parser.parse(turn.formatted(2, "f32")))
        .hasMessageContaining("turns joint 2 of an arm that has 2");
    assertThatThrownBy(() -> parser.parse(turn.formatted(1, "f16")))
        .hasMessageContaining("operand 'angle' must be");
  }

  private static String outputOfMain(Context context) throws ReflectiveOperationException {
    ClassLoader loader = context.findDialect("robot").orElseThrow().getClass().getClassLoader();
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    PrintStream usual = System.out;
    System.setOut(new PrintStream(output, true, UTF_8));
    try {
      loader
          .loadClass("com.acme.robot.Main")
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(usual);
    }
    assertThat(output.size()).isPositive();
    return output.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }

  @Test
  void directivesInferenceTypesAndLeavesCanBeSupplied() throws IOException {
    imports.run("odd");
    try (Stream<Path> files = Files.list(Imports.FILES.resolve("odd"))) {
      for (Path file : files.toList()) {
        Files.copy(
            file, imports.file("odd/" + file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    OdsImporter importer =
        Imports.IMPORTER.withLeaf("isMystery($_self)", "{Type $_self}.toString().contains(\"8\")");
    assertThat(imports.run(importer, "odd", Imports.dump()))
        .filteredOn(line -> line.matches("(!odd.grid|odd.(wait|and|or|nor|not)): (?!api).*"))
        .containsExactly("!odd.grid: constraint: parameter 'layout' need not be a Layout");
    IrParser parser = IrParser.of(imports.compile());
    assertThat(parser.parse("%0 = odd.wait 3 s").toString()).contains("%0 = odd.wait 3 s");
    assertThat(parser.parseType("!odd.grid< \"a\" >")).hasToString("!odd.grid<\"a\">");
    parser.parse("\"odd.or\"() : () -> i8");
    assertThatThrownBy(() -> parser.parse("\"odd.or\"() : () -> i16"))
        .isInstanceOf(DiagnosticException.class);
  }

  @Test
  void aVerifierThatHidesImportedChecksIsReported() throws IOException {
    imports.run("odd");
    Files.writeString(
        imports.file("odd/FirstOp.java"),
        "class FirstOp extends FirstOpBase { void verify(Verification c) { /* super.verify(c); */ } }");
    assertThat(imports.run("odd")).anyMatch(gap -> gap.endsWith("call super.verify(check)"));
  }

  @Test
  void anEditIsKeptWhileItsDefinitionStands() throws IOException {
    Files.writeString(imports.file("robot/TurnOp.java"), "// Mine.\n", StandardOpenOption.APPEND);
    imports.run(
        Imports.IMPORTER, "robot", changed("\"arm\",\"parameters\"", "\"limb\",\"parameters\""));
    assertThat(imports.file("robot/TurnOp.java")).content().endsWith("// Mine.\n");
    assertThat(imports.file("robot/ArmType.java")).content().contains("\"limb\"");
  }

  @ParameterizedTest
  @CsvSource({"Turns one, Spins one, has changed", "Robot_TurnOp, Robot_SpinOp, is gone"})
  void anEditIsNeverLost(String from, String to, String reason) throws IOException {
    Files.writeString(imports.file("robot/TurnOp.java"), "// Mine.\n", StandardOpenOption.APPEND);
    Map<String, String> before = imports.sources();
    assertThatThrownBy(() -> imports.run(Imports.IMPORTER, "robot", changed(from, to)))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("TurnOp.java has been edited", reason);
    assertThat(imports.sources()).isEqualTo(before);
  }

  @Test
  void aHandWrittenNamesakeIsNotOverwritten() throws IOException {
    Files.writeString(imports.file("robot/ArmType.java"), "class ArmType {}");
    assertThatThrownBy(() -> imports.run("robot"))
        .hasMessageContaining("ArmType.java was written by hand");
    assertThat(imports.file("robot/ArmType.java")).hasContent("class ArmType {}");
  }

  @Test
  void staleFilesGoEvenAfterAnEditorHasSavedThem() throws IOException {
    Path old = imports.file("robot/TurnOp.java");
    Files.writeString(old, "\uFEFF" + Files.readString(old).replace("\n", "\r\n"));
    Path mine = Files.writeString(imports.file("robot/Mine.java"), "class Mine {}");
    imports.run(Imports.IMPORTER, "robot", changed("Robot_TurnOp", "Robot_SpinOp"));
    assertThat(old).doesNotExist();
    assertThat(mine).exists();
    assertThat(imports.file("robot/SpinOp.java")).exists();
  }

  @Test
  void aFailureToWriteChangesNothing() throws IOException {
    Files.createDirectories(imports.file("robot/.SpinOp.java.tmp/taken"));
    Map<String, String> before = imports.sources();
    String dump =
        changed("Robot_TurnOp", "Robot_SpinOp")
            .replace("\"arm\",\"parameters\"", "\"limb\",\"parameters\"");
    assertThatThrownBy(() -> imports.run(Imports.IMPORTER, "robot", dump))
        .isInstanceOf(IOException.class);
    assertThat(imports.sources()).isEqualTo(before);
  }
}
