package dev.irdl.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.OpDef;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.processor.Project.Tool;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor works in modules, and as one. */
final class ModulesTest {
  private static final String PING =
      "@OpDef(name = \"ping\") public abstract class Ping extends Operation { @Operand @I32 public abstract Value x(); }";

  @TempDir Path folder;

  @Test
  void aMissingProvidesDrawsAWarning() throws IOException {
    Project project = new Project(folder).withOptions("--add-reads", "m=ALL-UNNAMED");
    project.writeDialect("a");
    project.writeDialect("b");
    project.write(
        "module-info.java", "module m { provides dev.irdl.dialect.Dialect with a.ADialect; }");
    assertThat(project.refusal())
        .contains(
            "module-info.java:1: warning: ",
            "add 'provides dev.irdl.dialect.Dialect with b.BDialect;'");
  }

  @Test
  void severalModulesCompileAtOnceEvenWithPackagesOfOneName() throws IOException {
    Project project = new Project(folder);
    project.withOptions("--module-source-path", folder.resolve("src").toString());
    for (String name : List.of("one", "two")) {
      project.withOptions("--add-reads", name + "=ALL-UNNAMED");
      project.write(
          name + "/module-info.java",
          "module %s { provides dev.irdl.dialect.Dialect with p.OpsDialect; }".formatted(name));
      project.write(
          name + "/p/package-info.java",
          "@dev.irdl.annotation.DialectDef(value = \"%s\", facade = \"Ops\") package p;"
              .formatted(name));
      project.write(name + "/p/Ping.java", Sources.inPackage("p", "/** Asks. */ " + PING));
    }
    project.compile(Tool.JAVAC);
    for (String name : List.of("one", "two")) {
      assertThat(project.classes().resolve(name + "/META-INF/services/" + Dialect.class.getName()))
          .hasContent("p.OpsDialect");
      assertThat(folder.resolve("generated/" + name + "/p/OpsDialect.java"))
          .content()
          .contains("super(\"" + name + "\"");
    }
  }

  @Test
  void theProcessorRunsFromTheModulePath() throws IOException {
    Project project = new Project(folder);
    List<Path> modules =
        List.of(
            jar(IrdlProcessor.class, "irdl-processor"),
            jar(Operation.class, "irdl-core"),
            jar(OpDef.class, "irdl-annotations"),
            Project.home(TypeSpec.class));
    List<Path> libraries = new ArrayList<>(modules.subList(1, 3));
    libraries.add(Project.home(Nullable.class));
    run(
        "javac",
        "--processor-module-path",
        Project.joined(modules),
        "-cp",
        Project.joined(libraries),
        "-d",
        project.classes().toString(),
        project.writeDialect("p").toString(),
        project.writeClass("p.Ping", PING).toString());
    assertThat(project.classes().resolve("p/PingBuilder.class")).exists();
  }

  private Path jar(Class<?> member, String name) {
    Path home = Project.home(member);
    if (home.toString().endsWith(".jar")) {
      return home;
    }
    Path jar = folder.resolve(name + ".jar");
    run("jar", "cf", jar.toString(), "-C", home.toString(), ".");
    return jar;
  }

  private static void run(String tool, String... arguments) {
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log, true);
    int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments);
    assertThat(status).as("%s said:%n%s", tool, log).isZero();
  }
}
