package dev.irdl.opt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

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
  void replacingTheInputKeepsWhatOpaqueBodiesName() throws IOException {
    String text = "#a = #x.inner\n\"x.op\"() {k = #x.outer<#a>} : () -> ()";
    String allow = "--allow-unregistered-dialect";
    Run likeMlir = Run.of(text, allow);
    assertThat(likeMlir.out()).contains("#x.outer<#a>");
    assertThat(likeMlir.err()).contains("warning", "#a", "--keep-opaque-aliases");
    assertThat(Run.of(text, allow, "--keep-opaque-aliases").output())
        .contains("#x.outer<#x.inner>");

    Path file = Files.writeString(folder.resolve("a.mlir"), text);
    assertThat(Run.of("", allow, file, "-o", file).output()).isEmpty();
    assertThat(file).content().contains("#x.outer<#x.inner>");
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
}
