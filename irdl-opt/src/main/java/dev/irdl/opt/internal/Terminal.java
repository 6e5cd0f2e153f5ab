package dev.irdl.opt.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;

/** The standard streams of one run, and how messages look on them. */
public final class Terminal {
  private static final String ERROR = "error: ";
  private static final String RED_ERROR = "\u001b[1;31merror:\u001b[0m ";

  private final String tool;
  private final InputStream in;
  private final OutputStream out;
  private final OutputStream rawErr;
  private final PrintStream err;
  private final boolean ofProcess;

  private Terminal(
      String tool, InputStream in, OutputStream out, OutputStream err, boolean ofProcess) {
    this.tool = tool;
    this.in = in;
    this.out = out;
    this.rawErr = err;
    this.err = new PrintStream(err, true, UTF_8);
    this.ofProcess = ofProcess;
  }

  /** Returns the process's own streams. */
  public static Terminal ofProcess(String tool) {
    // System.out would hide a full disk or a closed pipe.
    return new Terminal(
        tool, System.in, new FileOutputStream(FileDescriptor.out), System.err, true);
  }

  /** Returns other streams, which are left open. */
  public static Terminal of(String tool, InputStream in, OutputStream out, OutputStream err) {
    return new Terminal(tool, in, out, err, false);
  }

  /** Reads a file, or else standard input. */
  Source read(Optional<Path> file) {
    try {
      return file.isPresent() ? Source.read(file.get()) : Source.of("<stdin>", in.readAllBytes());
    } catch (IOException e) {
      throw new UsageException("read", file.orElse(Path.of("-")), e);
    }
  }

  String tool() {
    return tool;
  }

  OutputStream out() {
    return out;
  }

  PrintStream err() {
    return err;
  }

  /** Returns standard error as a stream that does not hide a failure to write. */
  OutputStream rawErr() {
    return rawErr;
  }

  /** Returns the name of a standard stream, such as {@code stdin}, if it is the process's own. */
  Optional<Path> device(String stream) {
    return ofProcess ? Optional.of(Path.of("/dev", stream)) : Optional.empty();
  }

  void error(String message) {
    printError(tool + ": " + ERROR + message);
  }

  void warn(String message) {
    err.print(tool + ": warning: " + message + "\n");
  }

  void report(DiagnosticException faults) {
    printError(String.valueOf(faults.getMessage()));
  }

  private void printError(String text) {
    err.print(
        (showsColour() ? text.replaceAll("(?m)^(\\S+: )?" + ERROR, "$1" + RED_ERROR) : text)
            + "\n");
  }

  /**
   * Java can tell only whether standard input and output are a terminal, so the system is asked
   * about errors.
   */
  private boolean showsColour() {
    if (!ofProcess || System.getenv("NO_COLOR") != null || "dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      String device = Path.of("/dev/stderr").toRealPath().toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException noDevice) {
      return false;
    }
  }
}
