package dev.irdl.opt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DestinationTest {
  private static final String EMPTY_MODULE = "module {\n}\n\n";

  @TempDir Path folder;

  @Test
  void canReplaceTheInput() throws IOException {
    Path file = Files.writeString(folder.resolve("a.mlir"), "module { }");
    assertThat(Run.of("", file, "-o", file).output()).isEmpty();
    assertThat(file).hasBinaryContent(EMPTY_MODULE.getBytes(UTF_8));
    assertThat(folder.toFile().list()).containsExactly("a.mlir");
  }

  @Test
  void aFailureLeavesTheTargetAsItWas() throws IOException {
    String text = "module {}\n// -----\nbad";
    Path file = Files.writeString(folder.resolve("a.mlir"), text);
    assertThat(Run.of("", file, "--split-input-file", "-o", file).errors()).contains("a.mlir:3:1");
    assertThat(Run.of("bad", "-o", folder.resolve("new.mlir")).errors()).contains("<stdin>:1:1");
    assertThat(file).hasContent(text);
    assertThat(folder.toFile().list()).containsExactly("a.mlir");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsLinksAndPermissions() throws IOException {
    Path target =
        Files.createFile(
            folder.resolve("target"),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    Path link = Files.createSymbolicLink(folder.resolve("link"), target);
    assertThat(Run.of("", "-o", link).output()).isEmpty();
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(target)).isEqualTo(EMPTY_MODULE);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
        .isEqualTo("rw-------");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughDanglingLinks() throws IOException {
    Files.createSymbolicLink(folder.resolve("second"), Path.of("real"));
    Path link = Files.createSymbolicLink(folder.resolve("first"), Path.of("second"));
    assertThat(Run.of("", "-o", link).output()).isEmpty();
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("real")).content().isEqualTo(EMPTY_MODULE);

    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertThat(Run.of("", "-o", loop).errors()).contains("too many levels");
  }

  @ParameterizedTest
  @ValueSource(strings = {"short", "longer than the text of an empty module"})
  void writesThroughHardLinks(String old) throws IOException {
    Path one = Files.writeString(folder.resolve("one"), old);
    Path two = Files.createLink(folder.resolve("two"), one);
    assertThat(Run.of("bad", "-o", one).errors()).contains("<stdin>:1:1");
    assertThat(two).hasContent(old);
    assertThat(Run.of("", "-o", one).output()).isEmpty();
    assertThat(two).content().isEqualTo(EMPTY_MODULE);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("one", "two");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesAFileInAReadOnlyFolder() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
    Run run = Run.of("", "-o", file);
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    assertThat(run.output()).isEmpty();
    assertThat(file).content().isEqualTo(EMPTY_MODULE);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsTheOwner() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 567);
    assertThat(Run.of("", "-o", file).output()).isEmpty();
    assertThat(Files.readAttributes(file, "unix:uid,gid"))
        .isEqualTo(Map.of("uid", 1234, "gid", 567));
    assertThat(file).content().isEqualTo(EMPTY_MODULE);
  }
}
