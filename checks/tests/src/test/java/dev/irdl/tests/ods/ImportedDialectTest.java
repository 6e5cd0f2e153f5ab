package dev.irdl.tests.ods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.VectorType;
import dev.irdl.dialect.Context;
import dev.irdl.importer.OdsImporter;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.testing.FileTests;
import dev.irdl.text.IrParser;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.Pure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the Java of an import does once it is compiled. */
class ImportedDialectTest {
  private static final String TEXT =
      "it keeps its body as text, and equals only one of the same tokens, as its syntax is in C++";

  private static Imports imports;
  private static List<String> report;
  private static Context context;

  @BeforeAll
  static void importAndCompile(@TempDir Path folder) throws IOException {
    imports = new Imports(folder);
    imports.run("robot");
    imports.run("mhlo");
    String flat = "acme::plane::Flat";
    OdsImporter importer =
        Imports.IMPORTER.withLeaf("isa<" + flat + ">($_self)", "@HasInterface(\"" + flat + "\")");
    report = imports.run(importer, "odd", Imports.dump());
    context = imports.compile();
  }

  private static Class<?> classOf(String name) throws ClassNotFoundException {
    ClassLoader loader = context.findDialect("odd").orElseThrow().getClass().getClassLoader();
    return loader.loadClass("com.acme.odd." + name);
  }

  private static Operation lastOf(String text) {
    return IrParser.of(context).parse(text).getRegion(0).getEntry().getLast();
  }

  @TestFactory
  Stream<DynamicNode> readsChecksAndPrints() {
    return FileTests.in(Imports.FILES.resolve("cases")).withContext(context).stream();
  }

  @ParameterizedTest
  @CsvSource({
    "not, i32, true",
    "not, f32, true",
    "or, f32, true",
    "nor, f32, true",
    "nor, i32, false",
    "and, vector<2xi8>, true",
    "and, i8, false"
  })
  void anUnknownLeafOnlyWidens(String op, String type, boolean isValid) {
    Throwable refusal = catchThrowable(() -> lastOf("\"odd." + op + "\"() : () -> " + type));
    assertThat(refusal == null).isEqualTo(isValid);
  }

  @ParameterizedTest
  @CsvSource({"!odd.grid<1>, true", "!other.sheet, true", "!robot.arm<1>, false", "i32, false"})
  void anInterfaceIsFoundByItsName(String type, boolean isValid) {
    String text = "%%0 = \"t.a\"() : () -> %1$s\n\"odd.draw\"(%%0) : (%1$s) -> ()".formatted(type);
    assertThat(catchThrowable(() -> lastOf(text)) == null).isEqualTo(isValid);
  }

  @Test
  void anInterfaceThatTheTableLacksIsNotChecked(@TempDir Path folder) throws IOException {
    assertThat(new Imports(folder).run("odd"))
        .contains(
            "odd.draw: constraint: operand 'sheet' is not checked for `isa<acme::plane::Flat>($_self)`");
  }

  @Test
  void aBuilderTakesItsResultFromTheFirstOfAnyNumber() throws ReflectiveOperationException {
    List<Value> terms = new Block(List.of(Types.F64, Types.F64)).getArguments();
    Object started = classOf("Odd").getMethod("sumBuilder", List.class).invoke(null, terms);
    Operation sum = (Operation) started.getClass().getMethod("build").invoke(started);
    assertThat(sum.getResultTypes()).containsExactly(Types.F64);
  }

  @Test
  void eachGapIsInTheReportAndInItsJavadoc() {
    assertThat(report)
        .containsExactly(
            "!odd.grid: api: only C++ has the methods of acme::plane::Flat",
            "!odd.grid: syntax: " + TEXT,
            "#odd.tag: syntax: " + TEXT,
            "odd.and: constraint: result 'result' is not checked for `isMystery($_self)`",
            "odd.neg: api: only C++ has 2 builders; its extraClassDeclaration; the derived attribute 'width'; the methods of acme::Costly",
            "odd.nor: constraint: result 'result' is not checked for `isMystery($_self)`",
            "odd.not: constraint: result 'result' is not checked for `isMystery($_self)`",
            "odd.or: constraint: result 'result' is not checked for `isMystery($_self)`",
            "odd.tune: default: property 'limit' is optional, as its default is `0`",
            "odd.wait: syntax: it has only the generic one, as the directive 'Seconds' is in C++",
            "odd.wait: inference: builders take its result types, as they are inferred in C++");
    assertThat(imports.file("odd/AndOp.java")).content().contains("isMystery($_self)");
  }

  @Test
  void membersHaveJavaTypes() throws ReflectiveOperationException {
    assertThat(Stream.of("grid", "fixedSteps", "speed", "axes", "quiet"))
        .extracting(name -> classOf("MoveOp").getMethod(name).getGenericReturnType().getTypeName())
        .containsExactly(
            "java.util.Optional<dev.irdl.ir.Value>",
            "java.util.List<java.lang.Long>",
            "com.acme.odd.Speed",
            "java.util.Set<com.acme.odd.Axes>",
            "boolean");
  }

  @Test
  void buildersInferWhatOdsDerives() throws ReflectiveOperationException {
    Value vector = new Block(List.of(VectorType.of(Types.F32, 4))).getArgument(0);
    Object started =
        classOf("Odd").getMethod("firstBuilder", Value.class, int.class).invoke(null, vector, 1);
    Operation first = (Operation) started.getClass().getMethod("build").invoke(started);
    assertThat(first.getResultTypes()).containsExactly(Types.F32);
  }

  @Test
  void traitsAndEffectsBecomeOurs() {
    Operation move =
        lastOf("%a = \"t.a\"() : () -> !robot.arm<2>\nodd.move %a [] along <x> with <2>");
    assertThat(move.as(HasEffects.class).orElseThrow().effects())
        .containsExactly(Effect.write(move.getOperand(0)));
    assertThat(context.findOp("robot.turn").orElseThrow().hasTrait(Pure.class)).isTrue();
  }

  @Test
  void anEarlierImportIsReferredTo() {
    assertThat(imports.file("odd/MoveOp.java"))
        .content()
        .contains("import com.acme.robot.ArmType;");
  }

  @Test
  void textStaysTextAndNamesStayApart() throws IOException {
    Operation op =
        lastOf("%0 = \"t.a\"() : () -> i32\n\"odd.class\"(%0, %0, %0) : (i32, i32, i32) -> ()");
    assertThat(op.getAttribute("default")).contains(StringAttr.of("*/ \" $S"));
    assertThat(imports.sources().keySet().stream().map(path -> path.toLowerCase(Locale.ROOT)))
        .doesNotHaveDuplicates();
    assertThat(context.findDialect("odd").orElseThrow().opNames()).contains("CLASS", "a.b", "a_b");
  }
}
