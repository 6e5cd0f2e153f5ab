package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.UnitAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.func.Func;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.scf.Scf;
import dev.irdl.text.IrParser;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dialects and passes are found whatever the context class loader, and whatever a fat jar kept. */
class DiscoveryTest {
  private static final String FUNCTION = "func.func private @f(tensor<2xf32>)";
  private static final String STOCK =
      "canonicalize,cse,inline,loop-invariant-code-motion,convert-scf-to-cf,reconcile-unrealized-casts";

  private final ClassLoader original = Thread.currentThread().getContextClassLoader();

  @AfterEach
  void restoreLoader() {
    Thread.currentThread().setContextClassLoader(original);
  }

  /** Loads the class path afresh, and shows only the service files of the jar that is named. */
  private static URLClassLoader fatJar(String winner) throws IOException {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(path.toArray(new URL[0]), ClassLoader.getPlatformClassLoader()) {
      @Override
      public Enumeration<URL> findResources(String name) throws IOException {
        List<URL> all = Collections.list(super.findResources(name));
        all.removeIf(url -> !url.toString().contains(winner));
        return Collections.enumeration(all);
      }
    };
  }

  private static String runIn(URLClassLoader loader, boolean discovers, String text, String passes)
      throws Exception {
    try (loader) {
      Thread.currentThread().setContextClassLoader(loader);
      Object guest =
          loader
              .loadClass(Guest.class.getName())
              .getConstructor(boolean.class, String.class, String.class)
              .newInstance(discovers, text, passes);
      return (String) ((Callable<?>) guest).call();
    }
  }

  /** Returns the IR after some passes, or else the error. */
  public record Guest(boolean discovers, String text, String passes) implements Callable<String> {
    @Override
    public String call() {
      try {
        Context context = discovers ? Context.discover() : Context.of(Func.dialect());
        Operation module = IrParser.of(context).parse(text);
        PassManager.parse(passes).run(module);
        return module.toString();
      } catch (DiagnosticException e) {
        return e.getMessage();
      }
    }
  }

  @Test
  void theLibrarysOwnAreFoundUnderAnotherContextLoader() throws Exception {
    Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
    assertThat(new Guest(true, FUNCTION, STOCK).call()).contains(FUNCTION);
  }

  @Test
  void anotherCopyOfTheLibraryIsPassedOver() throws Exception {
    try (URLClassLoader copy = fatJar("")) {
      Thread.currentThread().setContextClassLoader(copy);
      assertThat(new Guest(true, FUNCTION, STOCK).call()).contains(FUNCTION);
    }
  }

  @Test
  void aPluginsLoaderAddsItsPasses(@TempDir Path plugin) throws Exception {
    Path services = Files.createDirectories(plugin.resolve("META-INF/services"));
    Files.writeString(services.resolve(Pass.class.getName()), Mark.class.getName());
    Operation module = IrParser.of(Context.discover()).parse(FUNCTION);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {plugin.toUri().toURL()}, original)) {
      PassManager.parse("cse,mark", loader).run(module);
    }
    assertThat(module.getAttribute("x.marked")).isPresent();
    assertThatThrownBy(() -> PassManager.parse("mark"))
        .hasMessageContainingAll("unknown pass", "a fat jar must merge");
  }

  /** A plug-in's pass. */
  public static final class Mark implements Pass {
    @Override
    public String name() {
      return "mark";
    }

    @Override
    public String description() {
      return "Marks the op";
    }

    @Override
    public void run(Operation op) {
      op.setAttribute("x.marked", UnitAttr.VALUE);
    }
  }

  @Test
  void whatIsNamedNeedsNoServiceFile() throws Exception {
    assertThat(runIn(fatJar("no such jar"), false, FUNCTION, STOCK))
        .isEqualTo("module {\n  " + FUNCTION + "\n}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dialects-builtin", "dialects-arith", "no such jar"})
  void discoveryInAnUnmergedJarNamesTheCause(String winner) throws Exception {
    assertThat(runIn(fatJar(winner), true, FUNCTION, "cse"))
        .contains("dialect 'func' is not registered", "merge the files META-INF/services/");
  }

  @Test
  void anUnknownDialectIsNotBlamedOnServiceFilesThatAreWhole() {
    assertThat(new Guest(true, "nowhere.op", "cse").call())
        .contains("dialect 'nowhere' is not registered")
        .doesNotContain("META-INF");
  }

  @Test
  void aContextHasWhatItsDialectsDependOn() {
    assertThat(Context.of(Scf.dialect()).dialects())
        .extracting(Dialect::name)
        .contains("arith", "builtin", "scf");
  }
}
