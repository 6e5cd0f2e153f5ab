package dev.irdl.opt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.irdl.ir.Operation;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.pass.Pass;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the launcher that the build has made. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  private static final String EMPTY_MODULE = "module {\n}\n\n";
  private static final Path BIN = Path.of("target/bin").toAbsolutePath();

  @TempDir Path folder;

  /** A user's pass, which prints the options of its JVM. */
  public static final class ShowJvm implements Pass {
    @Override
    public String name() {
      return "show-jvm";
    }

    @Override
    public String description() {
      return "Print the options of the JVM";
    }

    @Override
    public void run(Operation op) {
      System.out.println(ProcessHandle.current().info().commandLine().orElseThrow());
    }
  }

  /** A user's pass, which has the library read one of its own classes to put it in a jar. */
  public static final class WriteJar implements Pass {
    @Override
    public String name() {
      return "write-jar";
    }

    @Override
    public String description() {
      return "Compile the module to program.jar";
    }

    @Override
    public void run(Operation op) {
      try {
        JvmCompiler.standard().writeJar(op, "Program", Path.of("program.jar"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @BeforeEach
  void listTheUsersPasses() throws IOException {
    Path services = Files.createDirectories(folder.resolve("my passes/META-INF/services"));
    Files.write(
        services.resolve(Pass.class.getName()),
        List.of(ShowJvm.class.getName(), WriteJar.class.getName()));
  }

  private Run shell(String script) throws IOException, InterruptedException {
    Path err = folder.resolve("err");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script)
            .directory(folder.toFile())
            .redirectError(err.toFile());
    shell
        .environment()
        .keySet()
        .removeAll(
            List.of(
                "JAVA_OPTS",
                "JDK_JAVA_OPTIONS",
                "JAVA_TOOL_OPTIONS",
                "_JAVA_OPTIONS",
                "IRDL_CLASSPATH"));
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("BIN", BIN.toString());
    shell
        .environment()
        .put("PASSES", "my passes:" + Path.of("target/test-classes").toAbsolutePath());
    Process process = shell.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, Files.readString(err));
  }

  private String jvmOptions(String before) throws Exception {
    return shell(before + " IRDL_CLASSPATH=$PASSES \"$BIN/irdl-opt\" --show-jvm").output();
  }

  @Test
  void passesArgumentsInputAndStatusThrough() throws Exception {
    assertThat(shell("echo 'module @m {}' | \"$BIN/irdl-opt\" -o 'a  *' && cat 'a  *'").output())
        .startsWith("module @m");
    assertThat(shell("echo bad | \"$BIN/irdl-opt\"").errors()).startsWith("<stdin>:1:1: error:");
  }

  @Test
  void takesClassesFromTheArchiveAndLeavesPicocliAlone() throws Exception {
    assumeTrue(System.getProperty("java.vm.info").contains("sharing"));
    assertThat(shell("JAVA_OPTS=-Xlog:class+load \"$BIN/irdl-opt\"").output())
        .contains("dev.irdl.text.IrParser source: shared objects file")
        .doesNotContain("picocli.CommandLine ", "java.util.ServiceLoader ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--show-dialects", "--help"})
  void knowsAllThatItsJarListsWithoutLooking(String flag) throws Exception {
    String command = "\"$BIN/irdl-opt\" " + flag;
    assertThat(shell(command).output())
        .contains("linalg")
        .isEqualTo(shell("mkdir empty && IRDL_CLASSPATH=empty " + command).output());
  }

  @Test
  void theLibraryFindsItsOwnClassFiles() throws Exception {
    Files.writeString(
        folder.resolve("check.mlir"),
        """
        func.func @check(%holds: i1) {
          cf.assert %holds, "it does not hold"
          return
        }
        """);
    assertThat(shell("IRDL_CLASSPATH=$PASSES \"$BIN/irdl-opt\" --write-jar check.mlir").output())
        .contains("@check");
    try (ZipFile jar = new ZipFile(folder.resolve("program.jar").toFile())) {
      assertThat(jar.stream()).anyMatch(entry -> entry.getName().endsWith("Traps.class"));
    }
  }

  @Test
  void archivesNoClassForJava5OnTheBootClassPath() throws Exception {
    Path list = Path.of("target/classes.list");
    assumeTrue(Files.exists(list));
    assertThat(Files.readAllLines(list))
        .anyMatch(line -> line.startsWith("dev/irdl/"))
        .noneMatch(line -> line.startsWith("org/objectweb/") || line.startsWith("picocli/"));
  }

  @Test
  void onlyARunLoadsTheBackEndAndItGetsTheOptimisingCompiler() throws Exception {
    Files.writeString(folder.resolve("main.mlir"), "func.func @main() { return }");
    Files.writeString(folder.resolve("flags"), "--run=main");
    String logged = "JAVA_OPTS=-Xlog:class+load \"$BIN/irdl-opt\" main.mlir";
    assertThat(shell(logged).output()).doesNotContain(" org.objectweb", "dev.irdl.jvm.internal");
    assertThat(shell(logged + " --run=main").output()).contains(" org.objectweb");
    String shown = "IRDL_CLASSPATH=$PASSES \"$BIN/irdl-opt\" --show-jvm main.mlir ";
    assertThat(shell(shown).output()).contains("TieredStopAtLevel");
    for (String flags : List.of("--run=main", "-run main", "@flags")) {
      assertThat(shell(shown + flags).output())
          .contains("UseSerialGC")
          .doesNotContain("TieredStopAtLevel");
    }
  }

  @Test
  void runsThroughLinksFromAReadOnlyCopy() throws Exception {
    assertThat(
            shell(
                    """
        cp -R "$BIN" 'a copy' && mkdir 'on path' && ln -s '../a copy/irdl-opt' 'on path/first' &&
        ln -s "$PWD/on path/first" second && chmod -R a-w 'a copy' && ./second && sh second
        chmod -R u+w 'a copy'
        """)
                .output())
        .isEqualTo(EMPTY_MODULE + EMPTY_MODULE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"irdl-opt.jsa", "irdl-opt.aot"})
  void ignoresAnArchiveThatDoesNotFit(String archive) throws Exception {
    assertThat(
            shell(
                    "cp -R \"$BIN\" bin && head -c 9999 bin/irdl-opt.jar > bin/"
                        + archive
                        + " && bin/irdl-opt")
                .output())
        .isEqualTo(EMPTY_MODULE);
  }

  @Test
  void theUsersOptionsWin() throws Exception {
    assertThat(jvmOptions("")).contains("UseSerialGC", "-Xmn");
    assertThat(jvmOptions("JAVA_OPTS='-XX:+UseParallelGC -Xshare:off'"))
        .contains("UseParallelGC")
        .doesNotContain("UseSerialGC", "SharedArchiveFile", "AOTCache");
    assertThat(jvmOptions("JAVA_OPTS=-Xmx40m")).contains("-Xmx40m").doesNotContain("-Xmn");
    assertThat(jvmOptions("echo -XX:+UseG1GC > options; JAVA_OPTS=@options"))
        .contains("@options")
        .doesNotContain("UseSerialGC");
  }

  @Test
  void onlyALargeInputGetsTheOptimisingCompiler() throws Exception {
    try (RandomAccessFile sparse =
        new RandomAccessFile(folder.resolve("large input").toFile(), "rw")) {
      sparse.setLength(200_000_000);
    }
    String showFlags = "JAVA_OPTS=-XX:+PrintCommandLineFlags \"$BIN/irdl-opt\" --version ";
    assertThat(shell(showFlags + "'large input'").output()).doesNotContain("TieredStopAtLevel");
    assertThat(shell(showFlags + "-o 'large input'").output()).contains("TieredStopAtLevel");
  }

  @Test
  void saysWhenJavaHomeHasNoJava() throws Exception {
    assertThat(shell("JAVA_HOME=absent \"$BIN/irdl-opt\"").errors())
        .contains("cannot find 'absent/bin/java'");
  }
}
