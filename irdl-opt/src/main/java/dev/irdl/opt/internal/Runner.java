package dev.irdl.opt.internal;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.symbol.SymbolTable;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Does {@code --run}. Only this class leads to the back end, so other runs do not load that. */
final class Runner {
  /** Native code has small frames, and programs recurse accordingly. Unused stack costs nothing. */
  private static final long STACK_BYTES = 256L << 20;

  private static final int FLUSH_MILLISECONDS = 100;
  private static final int MOST_CALLERS = 10;

  private Runner() {}

  /** Calls a function that takes nothing, and prints each result on a line. */
  static void run(Operation root, String name, OutputStream stream, Terminal terminal)
      throws IOException {
    FuncOp function = find(root, name);
    OutputStream out = new BufferedOutputStream(stream);
    RunnerLibrary library = new RunnerLibrary(out, terminal.err());
    try {
      MethodHandle entry = library.bindIn(JvmCompiler.standard(), root).compile(root).handle(name);
      library.print(ResultText.of(call(entry, out), function.functionType().results()));
    } catch (ExecutionException e) {
      if (e.getCause() instanceof UncheckedIOException failedWrite) {
        throw requireNonNull(failedWrite.getCause());
      }
      throw failure(requireNonNull(e.getCause()), root, function);
    } catch (UncheckedIOException failedWrite) {
      throw requireNonNull(failedWrite.getCause());
    } finally {
      out.flush();
    }
  }

  private static FuncOp find(Operation root, String name) {
    Operation found =
        root instanceof ModuleOp ? new SymbolTable(root).lookup(name).orElse(null) : root;
    if (!(found instanceof FuncOp function)
        || !function.name().equals(name)
        || function.isDeclaration()) {
      throw new DiagnosticException(
          root.getLocation(),
          "there is no function "
              + SymbolRefAttr.of(name)
              + " with a body to run"
              + Spelling.suggestion(name, definedIn(root)));
    }
    if (!function.functionType().inputs().isEmpty()) {
      throw function.error("must take no arguments in order to be run");
    }
    for (Type result : function.functionType().results()) {
      if (!Types.isScalar(
          result instanceof BaseMemRefType memref ? memref.elementType() : result)) {
        throw function.error(
            "returns " + result + ", but only numbers and memrefs of them can be printed");
      }
    }
    return function;
  }

  private static List<String> definedIn(Operation root) {
    List<Operation> ops =
        root instanceof ModuleOp module ? module.body().getEntry().getOperations() : List.of(root);
    return ops.stream()
        .flatMap(
            op ->
                op instanceof FuncOp function && !function.isDeclaration()
                    ? Stream.of(function.name())
                    : Stream.empty())
        .toList();
  }

  /** Waits for the call, and meanwhile shows what it has printed. */
  private static @Nullable Object call(MethodHandle entry, OutputStream out)
      throws ExecutionException, IOException {
    CompletableFuture<@Nullable Object> result = new CompletableFuture<>();
    Runnable call =
        () -> {
          try {
            result.complete(entry.invoke());
          } catch (Throwable thrown) {
            result.completeExceptionally(thrown);
          }
        };
    Thread thread = new Thread(null, call, "irdl-run", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    while (true) {
      try {
        return result.get(FLUSH_MILLISECONDS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillRunning) {
        out.flush();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new UsageException("interrupted while the program was running");
      }
    }
  }

  /** Returns an error at the op that threw, with a note at each call that led there. */
  private static DiagnosticException failure(Throwable thrown, Operation root, FuncOp function) {
    List<Location> places = placesOf(thrown, root);
    Diagnostic error =
        new Diagnostic(
            places.isEmpty() ? function.getLocation() : places.get(0),
            "the program stopped: " + reasonOf(thrown));
    for (int i = 1; i < places.size(); i++) {
      error = error.withNote(places.get(i), "called from here");
    }
    return new DiagnosticException(List.of(error));
  }

  private static String reasonOf(Throwable thrown) {
    if (thrown instanceof StackOverflowError) {
      return "its calls nest too deeply";
    }
    if (thrown instanceof OutOfMemoryError) {
      return "out of memory; give Java more with -Xmx";
    }
    return thrown instanceof ArithmeticException
        ? "division by zero"
        : String.valueOf(thrown.getMessage());
  }

  /** A frame has no column, so it stands for the first op on its line. */
  private static List<Location> placesOf(Throwable thrown, Operation root) {
    Map<String, Location> byLine = new HashMap<>();
    root.walk(
        op ->
            op.getLocation()
                .filePosition()
                .ifPresent(at -> byLine.putIfAbsent(at.file().value() + ":" + at.line(), at)));
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("irdl.Program"))
        .flatMap(
            frame ->
                Stream.ofNullable(byLine.get(frame.getFileName() + ":" + frame.getLineNumber())))
        .distinct()
        .limit(1 + MOST_CALLERS)
        .toList();
  }
}
