package example.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.ir.Operation;
import dev.irdl.opt.OptTool;
import dev.irdl.pass.Pass;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stands outside the library's packages, as a user's pass does. */
class PassBugTest {
  private static final String TWO_FUNCTIONS = "func.func @f() { return } func.func @g() { return }";

  @ParameterizedTest
  @ValueSource(strings = {"--mine", "--pass-pipeline=builtin.module(func.func(mine))"})
  void anExceptionIsTracedToTheUsersLine(String flag) {
    assertThat(errorsOf(op -> op.getResult(7), flag))
        .containsPattern("PassBugTest.java:\\d+:0: note: the exception came from this line")
        .doesNotContain("\tat ");
  }

  @Test
  void anErrorAboutTheInputIsNoBug() {
    Consumer<Operation> refuse =
        op -> {
          throw op.error("is refused");
        };
    assertThat(errorsOf(refuse, "--mine")).contains("is refused").doesNotContain(".java");
  }

  private static String errorsOf(Consumer<Operation> pass, String flag) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        OptTool.named("my-opt")
            .withPasses(Pass.of("mine", pass))
            .run(
                new ByteArrayInputStream(TWO_FUNCTIONS.getBytes(UTF_8)),
                OutputStream.nullOutputStream(),
                err,
                flag);
    assertThat(status).isOne();
    return err.toString(UTF_8);
  }
}
