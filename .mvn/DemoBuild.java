import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Builds and runs the demo in a second Maven, since a profile can neither take modules out of a
 * build nor be heard under {@code -q}.
 */
final class DemoBuild {
  private static final Pattern MODULE =
      Pattern.compile("\\[INFO] Building (.+) \\S+ +(\\[\\d+/\\d+])");

  public static void main(String[] arguments) throws IOException, InterruptedException {
    System.out.println("Building examples/calc and the modules that it needs");
    ProcessBuilder builder = new ProcessBuilder(command()).redirectErrorStream(true);
    // The build is over before the optimising JIT would pay for itself.
    builder.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (a, b) -> b + " " + a);
    Process maven = builder.start();
    try (BufferedReader output = maven.inputReader()) {
      // Some builds of Maven reset the terminal's colours even in batch mode.
      output.lines().map(line -> line.replace("\033[0m", "")).forEach(DemoBuild::show);
    }
    System.exit(maven.waitFor());
  }

  private static List<String> command() {
    String script = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("maven.home"), "bin", script).toString());
    command.addAll(List.of("-B", "-T1C", "-Dquick", "-Prun-demo", "-pl", "examples/calc", "-am"));
    command.add("-Dmaven.repo.local=" + System.getProperty("repository"));
    if (new File(System.getProperty("settings")).isFile()) {
      command.addAll(List.of("--settings", System.getProperty("settings")));
    }
    if (Boolean.getBoolean("offline")) {
      command.add("--offline");
    }
    command.add("process-classes");
    return command;
  }

  /** Shows each module as it starts, downloads, warnings, errors and the demo's own output. */
  private static void show(String line) {
    Matcher module = MODULE.matcher(line);
    if (module.matches()) {
      System.out.println(module.group(2) + " " + module.group(1));
    } else if (!line.startsWith("[INFO]") || line.startsWith("[INFO] Downloaded")) {
      System.out.println(line);
    }
  }
}
