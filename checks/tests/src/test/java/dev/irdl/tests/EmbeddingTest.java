package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Attribute;
import dev.irdl.dialect.Context;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.text.IrParser;
import java.io.File;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a long-lived, threaded host relies on. */
class EmbeddingTest {
  private static final Context CONTEXT = Context.discover().allowingUnregistered();

  private static String function(int number) {
    return """
        func.func @f%1$d(%%m: memref<%1$dxf32>) -> i32 attributes {x.note = "text %1$d"} {
          %%0 = arith.constant %1$d : i32
          %%1 = arith.addi %%0, %%0 : i32
          return %%1 : i32
        }
        """
        .formatted(number);
  }

  private static <T> List<T> inParallel(List<Callable<T>> tasks) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      List<T> results = new ArrayList<>();
      for (Future<T> result : threads.invokeAll(tasks)) {
        results.add(result.get());
      }
      return results;
    } finally {
      threads.shutdown();
    }
  }

  private static boolean isCollected(Reference<?> reference) {
    for (int i = 0; i < 20 && !reference.refersTo(null); i++) {
      System.gc();
    }
    return reference.refersTo(null);
  }

  @Test
  void threadsShareAParserAndItsAttributes() throws Exception {
    IrParser parser = IrParser.of(CONTEXT);
    String text =
        IntStream.range(0, 300).mapToObj(EmbeddingTest::function).collect(Collectors.joining());
    List<Operation> modules = inParallel(Collections.nCopies(8, () -> parser.parse(text)));
    assertThat(modules).allMatch(modules.get(0)::isEquivalentTo);
    assertThat(
            Set.copyOf(
                inParallel(Collections.<Callable<String>>nCopies(8, modules.get(0)::toString))))
        .hasSize(1);
  }

  @Test
  void isolatedOpsChangeInParallel() throws Exception {
    Operation module =
        IrParser.of(CONTEXT)
            .parse(
                IntStream.range(0, 300)
                    .mapToObj(EmbeddingTest::function)
                    .collect(Collectors.joining()));
    Operation serial = module.clone();
    PassManager passes = PassManager.parse("canonicalize");
    passes.run(serial);
    inParallel(
        module.getRegion(0).getEntry().getOperations().stream()
            .map(function -> Executors.callable(() -> passes.run(function)))
            .toList());
    assertThat(module.toString()).contains("%c598_i32").isEqualTo(serial.toString());
  }

  @Test
  void droppedIrLeavesNothingBehind() {
    IrParser parser = IrParser.of(CONTEXT);
    List<Reference<?>> parts = partsOf(parser.parse(function(987_654)));
    try {
      assertThat(parts).allMatch(EmbeddingTest::isCollected);
    } finally {
      Reference.reachabilityFence(parser);
    }
  }

  private static List<Reference<?>> partsOf(Operation module) {
    PassManager.parse("canonicalize").run(module);
    assertThat(module.toString()).contains("1975308");
    FuncOp function = (FuncOp) module.getRegion(0).getEntry().getFirst();
    Attribute constant = function.body().getEntry().getFirst().getAttribute("value").orElseThrow();
    return Stream.of(
            module, function.functionType().inputs().get(0), function.getAttributes(), constant)
        .<Reference<?>>map(WeakReference::new)
        .toList();
  }

  @Test
  void theLibraryKeepsNoThreadOrClassLoaderAlive() throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Reference<ClassLoader> loader = useInALoaderOfItsOwn();
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> !before.contains(thread))
        .isEmpty();
    assertThat(isCollected(loader)).isTrue();
  }

  private static Reference<ClassLoader> useInALoaderOfItsOwn() throws Exception {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(path.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
      Callable<?> guest =
          (Callable<?>)
              loader
                  .loadClass(Guest.class.getName())
                  .getConstructor(String.class)
                  .newInstance(function(3));
      assertThat(guest.call()).asString().contains("%c6_i32");
      return new WeakReference<>(loader);
    }
  }

  /** Uses the library, deeply enough that it needs a thread, from whichever loader defined it. */
  public record Guest(String text) implements Callable<String> {
    @Override
    public String call() {
      ClassLoader own = Guest.class.getClassLoader();
      Operation module =
          IrParser.of(Context.discover(own)).parse("module {".repeat(100) + text + "}".repeat(100));
      PassManager.of(PassRegistry.discover(own).parse("canonicalize")).run(module);
      return module.toString();
    }
  }
}
