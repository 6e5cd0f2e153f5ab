package dev.irdl.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.irdl.attribute.UnitAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.spi.signature.Signature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTestsTest {
  private static final String VALID = "\"x.op\"() : () -> ()\n";
  private static final String PRINTED = "\"builtin.module\"() ({\n  " + VALID + "}) : () -> ()\n";

  @TempDir Path folder;

  private static List<String> failures(Stream<? extends DynamicNode> nodes) {
    List<String> failures = new ArrayList<>();
    for (DynamicNode node : nodes.toList()) {
      if (node instanceof DynamicContainer container) {
        failures.addAll(failures(container.getChildren()));
        continue;
      }
      Throwable failure = catchThrowable(((DynamicTest) node).getExecutable()::execute);
      if (failure != null) {
        failures.add(node.getDisplayName() + " " + failure.getMessage());
      }
    }
    return failures;
  }

  private FileTests testsOf(String cases) throws IOException {
    Files.writeString(folder.resolve("a.mlir"), cases);
    return FileTests.in(folder);
  }

  @Test
  void passesValidCasesAndExpectedErrors() throws IOException {
    assertThat(
            failures(testsOf(VALID + "// -----\nbad // expected-error {{no op 'bad'}}").stream()))
        .isEmpty();
  }

  @Test
  void failsOnAnUnexpectedOrMissingError() throws IOException {
    assertThat(failures(testsOf("bad\n// -----\n// expected-error {{x}}").stream()))
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .startsWith(folder.resolve("a.mlir") + ":1")
                    .contains("unexpected error"),
            second ->
                assertThat(second)
                    .startsWith(folder.resolve("a.mlir") + ":3")
                    .contains("was not reported"));
  }

  @Test
  void keepsWhatAPassThrew() throws IOException {
    RuntimeException bug = new IllegalStateException("bug");
    FileTests tests =
        testsOf(VALID)
            .transformedBy(
                root -> {
                  DiagnosticException error = root.error("made a pass throw");
                  error.initCause(bug);
                  throw error;
                });
    DynamicContainer file = (DynamicContainer) tests.stream().findFirst().orElseThrow();
    DynamicTest only = (DynamicTest) file.getChildren().findFirst().orElseThrow();
    assertThatThrownBy(only.getExecutable()::execute).rootCause().isSameAs(bug);
  }

  @Test
  void comparesWithTheExpectedFile() throws IOException {
    FileTests tests = testsOf(VALID);
    FileTests changed = tests.transformedBy(root -> root.setAttribute("x.a", UnitAttr.VALUE));
    assertThat(failures(changed.stream())).singleElement().asString().contains("IRDL_UPDATE");
    Files.writeString(folder.resolve("a.expected.mlir"), PRINTED.replace("\n", "\r\n"));
    assertThat(failures(tests.stream())).isEmpty();
    assertThat(failures(changed.stream())).singleElement().asString().contains("x.a");
  }

  @Test
  void checksSeeOnlyTheOutputOfTheirOwnCase() throws IOException {
    String cases =
        """
        // CHECK: "[[NAME:x.op]]"
        // CHECK-NOT: y.op
        "x.op"() : () -> ()
        // -----
        "y.op"() : () -> () // CHECK: x.op
        // -----
        "x.op"() : () -> () // CHECK: [[NAME]]
        // -----
        bad // expected-error {{no op 'bad'}}
        // CHECK-NOT: bad
        """;
    assertThat(failures(testsOf(cases).stream()))
        .satisfiesExactly(
            text -> assertThat(text).contains("a.mlir:5:24: error: 'CHECK' has no match"),
            text -> assertThat(text).contains("a.mlir:7:24: error: 'CHECK' uses 'NAME', which"),
            text -> assertThat(text).contains("a.mlir:10:4: error: 'CHECK-NOT' cannot be checked"));
  }

  @Test
  void checksSeeTheTransformationAndNeedNoExpectedFile() throws IOException {
    FileTests tests = testsOf("// RUN: irdl-opt %s | FileCheck %s\n// CHECK: x.a\n" + VALID);
    FileTests changed = tests.transformedBy(root -> root.setAttribute("x.a", UnitAttr.VALUE));
    assertThat(failures(changed.stream())).isEmpty();
    assertThat(failures(tests.stream())).singleElement().asString().contains("has no match");
    Files.writeString(folder.resolve("a.expected.mlir"), PRINTED);
    assertThat(failures(changed.stream())).singleElement().asString().contains("the output of");
  }

  @Test
  void namesTheOpsThatLackCases() throws IOException {
    Signature none = Signature.builder().build();
    Dialect dialect =
        Dialect.of(
            "x",
            List.of(
                OpDefinition.builder("x.op", none).build(),
                OpDefinition.builder("x.op2", none).build()),
            List.of());
    FileTests tests =
        testsOf(VALID + "// -----\n\"x.op2\"() : () -> i1 // expected-error {{needs 0 results}}");
    assertThat(
            failures(
                tests
                    .withContext(Context.of(dialect).allowingUnregistered())
                    .coveringOpsOf(dialect)
                    .stream()))
        .singleElement()
        .asString()
        .contains("[\"an invalid x.op\", \"a valid x.op2\"]");
  }

  @Test
  void refusesAFolderWithNoCases() {
    assertThatThrownBy(() -> FileTests.in(folder).stream()).hasMessageContaining(".mlir files in");
  }
}
