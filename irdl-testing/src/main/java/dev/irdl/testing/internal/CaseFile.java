package dev.irdl.testing.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.internal.diagnostic.Expectations;
import dev.irdl.internal.text.RoundTrip;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;

/** One file of cases, with the file of expected output that may lie beside it. */
public final class CaseFile {
  private static final String SUFFIX = ".mlir";
  private static final String EXPECTED_SUFFIX = ".expected.mlir";
  private static final String UPDATE = "IRDL_UPDATE";

  private final Path path;
  private final Path expectedPath;
  private final List<Source> cases;
  private final FileChecks checks;
  private final IrParser parser;
  private final @Nullable Consumer<Operation> transformation;

  private CaseFile(Path path, IrParser parser, @Nullable Consumer<Operation> transformation)
      throws IOException {
    this.path = path;
    this.expectedPath =
        path.resolveSibling(
            name().substring(0, name().length() - SUFFIX.length()) + EXPECTED_SUFFIX);
    this.cases = Source.read(path).split();
    this.checks = new FileChecks(cases);
    this.parser = parser;
    this.transformation = transformation;
  }

  public static List<CaseFile> allIn(
      Path folder, IrParser parser, @Nullable Consumer<Operation> transformation) {
    List<CaseFile> files = new ArrayList<>();
    try (Stream<Path> paths = Files.list(folder)) {
      for (Path path : paths.sorted().toList()) {
        if (path.toString().endsWith(SUFFIX) && !path.toString().endsWith(EXPECTED_SUFFIX)) {
          files.add(new CaseFile(path, parser, transformation));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the cases in " + folder.toAbsolutePath(), e);
    }
    assertThat(files).as("the %s files in %s", SUFFIX, folder.toAbsolutePath()).isNotEmpty();
    return files;
  }

  public String name() {
    return String.valueOf(path.getFileName());
  }

  List<Source> cases() {
    return cases;
  }

  public Stream<DynamicTest> tests() {
    boolean compares = (transformation != null && checks.isEmpty()) || Files.exists(expectedPath);
    if (compares && Boolean.parseBoolean(System.getProperty(UPDATE, System.getenv(UPDATE)))) {
      return Stream.of(DynamicTest.dynamicTest("updates " + expectedPath, this::update));
    }
    // Surefire takes two tests of one name for two runs of one test, so names have the folder too.
    return IntStream.range(0, cases.size())
        .mapToObj(
            i ->
                DynamicTest.dynamicTest(
                    path + ":" + cases.get(i).firstLine(), path.toUri(), () -> check(i, compares)));
  }

  private void update() throws IOException {
    Files.writeString(
        expectedPath,
        IntStream.range(0, cases.size())
            .mapToObj(this::checkedOutput)
            .collect(Collectors.joining(Source.SPLIT_MARKER + "\n")));
  }

  private void check(int index, boolean compares) throws IOException {
    String output = checkedOutput(index);
    if (compares && !output.isEmpty()) {
      assertThat(expectedPath)
          .as("the expected output, which a run with %s=true writes", UPDATE)
          .exists();
      List<Source> expected = Source.read(expectedPath).split();
      assertThat(expected.size())
          .as("the number of cases in %s", expectedPath)
          .isEqualTo(cases.size());
      assertThat(output.strip())
          .as("the output of %s:%d", path, cases.get(index).firstLine())
          .isEqualToNormalizingNewlines(expected.get(index).text().strip());
    }
  }

  private String checkedOutput(int index) {
    String output = run(cases.get(index));
    checks.verify(index, output);
    return output;
  }

  /** Returns what a case prints, which is nothing if it has the errors that it expects. */
  private String run(Source source) {
    Operation root = null;
    DiagnosticException failure = null;
    try {
      root = parser.parse(source);
      if (transformation != null) {
        transformation.accept(root);
      }
    } catch (DiagnosticException e) {
      failure = e;
    }
    List<Diagnostic> faults = failure == null ? List.of() : failure.diagnostics();
    List<Diagnostic> mismatches = Expectations.in(source).mismatches(faults);
    if (!mismatches.isEmpty()) {
      // The cause holds the stack trace of a pass that threw.
      throw new AssertionError(new DiagnosticException(mismatches, source).getMessage(), failure);
    }
    if (root == null || !faults.isEmpty()) {
      return "";
    }
    try {
      root.verify();
      RoundTrip.verify(root, parser);
    } catch (DiagnosticException e) {
      throw new AssertionError(
          path + ":" + source.firstLine() + ": " + e.getMessage() + "\nin:\n" + root, e);
    }
    return IrPrinter.standard().print(root) + "\n";
  }
}
