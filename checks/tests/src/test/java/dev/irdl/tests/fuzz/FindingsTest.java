package dev.irdl.tests.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the inputs that fuzzing once failed on. */
class FindingsTest {
  static List<Path> findings() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("findings")
  void staysMended(Path finding) throws Exception {
    Method fuzzer =
        Target.named(finding.getParent().getFileName().toString())
            .getMethod("fuzzerTestOneInput", byte[].class);
    byte[] input = Files.readAllBytes(finding);
    assertThatCode(() -> fuzzer.invoke(null, input)).doesNotThrowAnyException();
  }
}
