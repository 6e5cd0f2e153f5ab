package dev.irdl.opt;

/** The entry point of {@code irdl-opt}. */
public final class Main {
  private Main() {}

  /** Runs the tool with all dialects and passes on the class path, and exits. */
  public static void main(String[] arguments) {
    System.exit(OptTool.named("irdl-opt").run(arguments));
  }
}
