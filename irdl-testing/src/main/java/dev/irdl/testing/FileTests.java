package dev.irdl.testing;

import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.diagnostic.Expectations;
import dev.irdl.ir.Operation;
import dev.irdl.testing.internal.CaseFile;
import dev.irdl.testing.internal.OpCoverage;
import dev.irdl.text.IrParser;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * Turns a folder of {@code .mlir} files into tests, one for each case between {@code // -----}
 * lines.
 *
 * <p>A case with {@code expected-error} comments must have just those errors, as {@link
 * Expectations} describes. Any other must be valid and read back the same from its custom and its
 * generic text. If {@code x.mlir} has an {@code x.expected.mlir} beside it, each case must also
 * print as it says. The system property or environment variable {@code IRDL_UPDATE=true} rewrites
 * those files instead.
 *
 * <p>A case's {@code // CHECK:} comments must hold for what that case prints, as they would in
 * LLVM's FileCheck. One that is misspelt, is not supported or has no output to see fails the case.
 * {@code // RUN:} lines are not run: {@link #transformedBy} says what happens to each case.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> ops() {
 *   return FileTests.in(Path.of("src/test/resources/ops")).coveringOpsOf(Cmath.dialect()).stream();
 * }
 * }</pre>
 */
public final class FileTests {
  private final Path folder;
  private final @Nullable Context context;
  private final @Nullable Consumer<Operation> transformation;
  private final @Nullable Dialect covered;

  private FileTests(
      Path folder,
      @Nullable Context context,
      @Nullable Consumer<Operation> transformation,
      @Nullable Dialect covered) {
    this.folder = folder;
    this.context = context;
    this.transformation = transformation;
    this.covered = covered;
  }

  /**
   * Returns the tests of the files directly in a folder. They may use any dialect on the class
   * path, and unregistered ones.
   */
  public static FileTests in(Path folder) {
    return new FileTests(folder, null, null, null);
  }

  /** Returns these tests with other dialects. */
  public FileTests withContext(Context other) {
    return new FileTests(folder, other, transformation, covered);
  }

  /**
   * Returns these tests with a change, such as a pass, made to each case. Every file that has a
   * valid case then needs {@code CHECK} comments or an expected file.
   */
  public FileTests transformedBy(Consumer<Operation> change) {
    return new FileTests(folder, context, change, covered);
  }

  /**
   * Returns these tests and one more, which fails unless each op of a dialect has a valid and an
   * invalid case.
   */
  public FileTests coveringOpsOf(Dialect dialect) {
    return new FileTests(folder, context, transformation, dialect);
  }

  /** Returns the tests, for a method marked {@code @TestFactory}. */
  public Stream<DynamicNode> stream() {
    IrParser parser =
        IrParser.of(context != null ? context : Context.discover().allowingUnregistered());
    List<CaseFile> files = CaseFile.allIn(folder, parser, transformation);
    Stream<DynamicNode> tests =
        files.stream().map(file -> DynamicContainer.dynamicContainer(file.name(), file.tests()));
    Dialect dialect = covered;
    return dialect == null
        ? tests
        : Stream.concat(
            tests,
            Stream.of(
                DynamicTest.dynamicTest(
                    "each op of " + dialect + " has a valid and an invalid case",
                    () -> OpCoverage.check(dialect, files, parser))));
  }
}
