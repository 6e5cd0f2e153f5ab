package dev.irdl.opt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;

/** What one run of the tool did. */
record Run(int status, String out, String err) {
  static Run of(String input, Object... arguments) {
    return of(OptTool.named("irdl-opt"), input, arguments);
  }

  static Run of(OptTool tool, String input, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        tool.run(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            err,
            Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Returns the output of a run that must have succeeded in silence. */
  String output() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return out;
  }

  /** Returns the messages of a run that must have failed with no stack trace. */
  String errors() {
    assertThat(status).isOne();
    assertThat(err).doesNotContain("\tat ", "\u001b");
    return err;
  }
}
