package dev.irdl.jvm;

import static dev.irdl.jvm.Programs.placeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the programs in the resources. A comment in each says what {@code @main} returns, or stands
 * on the line that throws, or on each line that is refused.
 */
class CasesTest {
  private static final Pattern EXPECTATION = Pattern.compile("// (returns|throws|refused): (.*)");

  private record Expectation(String kind, String text, int line) {}

  static List<Source> cases() throws IOException {
    List<Source> cases = new ArrayList<>();
    for (String name : List.of("control.mlir", "memory.mlir", "refused.mlir")) {
      try (InputStream in = CasesTest.class.getResourceAsStream("/programs/" + name)) {
        cases.addAll(Source.of(name, in.readAllBytes()).split());
      }
    }
    return cases;
  }

  @TestFactory
  Stream<DynamicTest> programsDoWhatTheirCommentsSay() throws IOException {
    return cases().stream()
        .map(source -> dynamicTest(source.name() + ":" + source.firstLine(), () -> check(source)));
  }

  private static void check(Source source) throws Throwable {
    Operation module = IrParser.of(Programs.CONTEXT).parse(source);
    String before = module.toString();
    List<Expectation> expected = expectationsOf(source);
    for (JvmCompiler compiler : List.of(Programs.CHECKED, Programs.CHECKED.interruptible())) {
      Expectation first = expected.get(0);
      switch (first.kind()) {
        case "returns" -> {
          Object result = compiler.compile(module).handle("main").invoke();
          Object[] results = result instanceof Object[] several ? several : new Object[] {result};
          assertThat(Arrays.deepToString(results)).isEqualTo("[" + first.text() + "]");
        }
        case "throws" -> {
          MethodHandle main = compiler.compile(module).handle("main");
          Throwable thrown = catchThrowable(main::invokeWithArguments);
          assertThat(thrown)
              .isInstanceOf(RuntimeException.class)
              .hasMessageContaining(first.text());
          assertThat(placeOf(thrown)).isEqualTo(source.name() + ":" + first.line());
        }
        default -> checkRefused(catchThrowable(() -> compiler.compile(module)), expected);
      }
    }
    assertThat(module.toString()).isEqualTo(before);
  }

  private static void checkRefused(Throwable thrown, List<Expectation> expected) {
    assertThat(thrown).isInstanceOf(DiagnosticException.class);
    List<Diagnostic> errors = ((DiagnosticException) thrown).diagnostics();
    assertThat(errors).hasSameSizeAs(expected);
    for (int i = 0; i < errors.size(); i++) {
      assertThat(errors.get(i).message()).contains(expected.get(i).text());
      assertThat(errors.get(i).location().filePosition().orElseThrow().line())
          .isEqualTo(expected.get(i).line());
    }
  }

  private static List<Expectation> expectationsOf(Source source) {
    List<Expectation> expected = new ArrayList<>();
    List<String> lines = source.text().lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher matcher = EXPECTATION.matcher(lines.get(i));
      if (matcher.find()) {
        expected.add(new Expectation(matcher.group(1), matcher.group(2), source.firstLine() + i));
      }
    }
    return expected;
  }

  @Test
  void everyOpHasACase() throws IOException {
    Set<String> covered = new HashSet<>();
    cases()
        .forEach(
            source ->
                IrParser.of(Programs.CONTEXT).parse(source).walk(op -> covered.add(op.getName())));
    ScalarOps.all().forEach(op -> covered.add(op.name()));
    for (String dialect :
        List.of("arith", "builtin", "cf", "func", "index", "math", "memref", "scf", "ub")) {
      assertThat(Programs.CONTEXT.findDialect(dialect).orElseThrow().ops())
          .extracting(OpDefinition::name)
          .isSubsetOf(covered);
    }
  }
}
