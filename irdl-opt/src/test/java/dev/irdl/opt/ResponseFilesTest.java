package dev.irdl.opt;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.opt.internal.ResponseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResponseFilesTest {
  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return "@" + Files.writeString(folder.resolve(name), text);
  }

  @Test
  void readsQuotesAndOtherFiles() throws IOException {
    String inner = file("inner", "\uFEFF-p='a b'\r\n\r\n#c\t\"it's\"");
    assertThat(
            ResponseFiles.expand(new String[] {"x", file("outer", "'" + inner + "' y"), "@absent"}))
        .containsExactly("x", "-p=a b", "#c", "it's", "y", "@absent");
    assertThat(Run.of("", file("flags", "-mlir-print-op-generic=1")).output())
        .contains("\"builtin.module\"");
  }

  @Test
  void namesWhatIsWrongWithAFile() throws IOException {
    assertThat(Run.of("", file("a", "'@" + folder.resolve("a") + "'")).errors())
        .contains("includes itself");
    assertThat(Run.of("", file("b", "'--cse")).errors()).contains("never closed");
    assertThat(Run.of("", "@" + Files.writeString(folder.resolve("c"), "--cse", UTF_16)).errors())
        .contains("not text in UTF-8");
  }
}
