package dev.irdl.opt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.pass.Pass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the tool as a process, for what depends on descriptors, signals and the working folder. */
@EnabledOnOs(OS.LINUX)
class ShellTest {
  private static final String EMPTY_MODULE = "module {\n}\n\n";

  @TempDir Path folder;

  /** The tool, with a pass that says when it has started and never ends. */
  static final class Tool {
    private Tool() {}

    public static void main(String[] arguments) {
      Pass hang =
          Pass.of(
              "hang",
              op -> {
                System.err.print('!');
                System.err.flush();
                while (true) {
                  LockSupport.park();
                }
              });
      System.exit(OptTool.named("opt").withPasses(hang).run(arguments));
    }
  }

  private Process start(String script) throws IOException {
    ProcessBuilder shell =
        new ProcessBuilder(
            "sh", "-c", script.replace("OPT", "\"$JAVA\" -XX:TieredStopAtLevel=1 \"$TOOL\""));
    shell
        .environment()
        .put("JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
    shell.environment().put("TOOL", Tool.class.getName());
    shell
        .environment()
        .put(
            "CLASSPATH",
            System.getProperty("java.class.path")
                + ":"
                + System.getProperty("jdk.module.path", ""));
    shell.environment().remove("JAVA_TOOL_OPTIONS");
    Process process = shell.directory(folder.toFile()).start();
    process.getOutputStream().close();
    return process;
  }

  private String errorsOf(String script) throws IOException {
    return new String(start(script).getErrorStream().readAllBytes(), UTF_8);
  }

  @ParameterizedTest
  @CsvSource({"/dev/stdout, 1>", "/dev/stderr, 2>", "/dev/fd/7, 7>>"})
  void writesBetweenWhatTheShellWrites(String name, String redirection) throws IOException {
    String echo = " >&" + redirection.charAt(0) + "; ";
    assertThat(
            errorsOf(
                "ln -s "
                    + name
                    + " out; { echo a"
                    + echo
                    + "OPT -o out; echo b"
                    + echo
                    + "} "
                    + redirection
                    + "log"))
        .isEmpty();
    assertThat(folder.resolve("log")).content().isEqualTo("a\n" + EMPTY_MODULE + "b\n");
  }

  @Test
  void refusesADescriptorThatIsOpenForReading() throws IOException {
    assertThat(errorsOf("echo old > a; OPT -o /dev/fd/7 7<a")).contains("not open for writing");
    assertThat(folder.resolve("a")).hasContent("old");
  }

  @Test
  void writesToANameThatLooksLikeAFlag() throws IOException {
    assertThat(errorsOf("OPT -o -cse")).isEmpty();
    assertThat(folder.resolve("-cse")).content().isEqualTo(EMPTY_MODULE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-o a <a", "a 1<>a"})
  void seesThatAStreamIsTheInput(String files) throws IOException {
    Path file = Files.writeString(folder.resolve("a"), InputGuardTest.WEIGHTS);
    assertThat(errorsOf("OPT --mlir-print-local-scope " + files)).contains("lose the resource 'w'");
    assertThat(file).hasContent(InputGuardTest.WEIGHTS);
  }

  @Test
  void leavesNothingBehindWhenTerminated() throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Process tool = start("exec OPT --hang -o a");
    try {
      assertThat(tool.getErrorStream().read()).isEqualTo('!');
      assertThat(folder.toFile().list()).hasSize(2);
      tool.destroy();
      assertThat(tool.waitFor(1, TimeUnit.MINUTES)).isTrue();
    } finally {
      tool.destroyForcibly();
    }
    assertThat(folder.toFile().list()).containsExactly("a");
    assertThat(file).hasContent("old");
  }
}
