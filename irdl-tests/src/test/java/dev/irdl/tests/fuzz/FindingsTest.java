package dev.irdl.tests.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import java.util.stream.Stream;

import java.lang.reflect.Method;

/** Replays the inputs that fuzzing once failed on. */
class FindingsTest {
  static List<Path> findings() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) { return files.filter(Files::isRegularFile).sorted().toList(); }
  }

  @ParameterizedTest
  @MethodSource("findings")
  void staysMended(Path finding) throws Exception {
    Method fuzzer = Target.named(finding.getParent().getFileName().toString()).getMethod("fuzzerTestOneInput", byte[].class);
    byte[] input = Files.readAllBytes(finding);
    assertThatCode(() -> fuzzer.invoke(null, input)).doesNotThrowAnyException();
  }
}
