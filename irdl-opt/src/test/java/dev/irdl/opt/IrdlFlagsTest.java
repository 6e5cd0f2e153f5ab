package dev.irdl.opt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IrdlFlagsTest {
  private static final String COIN =
      "Dialect coin { Type side {} Operation toss { Results (up: side) Format \"again\" } }";
  private static final String CHECKED =
      "Dialect bet { Operation place { Operands (on: coin.side) Predicate \"fair\" } }";

  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return "--irdl-file=" + Files.writeString(folder.resolve(name), text);
  }

  @Test
  void loadsDialects() throws IOException {
    assertThat(Run.of("\"coin.toss\"() : () -> !coin.side", file("coin.irdl", COIN)).output())
        .contains("%0 = coin.toss again");
    assertThat(Run.of("", file("coin.irdl", COIN), "--show-dialects").output()).contains(",coin,");
  }

  @Test
  void aDialectGivenAsTheInputLeadsToTheFlag() throws IOException {
    assertThat(Run.of("", Files.writeString(folder.resolve("coin.irdl"), COIN)).errors())
        .contains("to load a dialect, use --irdl-file");
  }

  @Test
  void reportsFaultyAndMissingFiles() throws IOException {
    assertThat(Run.of("", file("bad.irdl", "Dialect d {\n  Alias A = B }")).errors())
        .contains("bad.irdl:2:13: error: nothing is named 'B'");
    assertThat(Run.of("", "--irdl-file", folder.resolve("none")).errors()).contains("no such file");
  }

  @Test
  void skipsPredicatesOnlyWhenAskedAndSaysWhich() throws IOException {
    String[] files = {file("bet.irdl", CHECKED), file("coin.irdl", COIN)};
    assertThat(Run.of("", files[0], files[1]).errors()).contains("\"fair\" is not bound");
    Run run = Run.of("", files[0], files[1], "--irdl-skip-predicates");
    assertThat(run.status()).isZero();
    assertThat(run.err())
        .contains(
            "bet.irdl:1:68: warning: 'bet.place' is not checked against the predicate \"fair\"");
  }

  @Test
  void exportsWhatLoadsAgain() throws IOException {
    Run run = Run.of("", file("coin.irdl", COIN), "--export-irdl=coin");
    assertThat(run.err())
        .isEqualTo("warning: 'coin.toss': the export writes it only in generic form\n");
    assertThat(Run.of("\"coin.toss\"() : () -> i1", file("coin.mlir", run.out())).errors())
        .contains("result 'up' must be !coin.side");
    assertThat(Run.of("", "--export-irdl=arit").errors()).contains("did you mean 'arith'");
  }

  @Test
  void exportsEveryShippedDialect() {
    for (Dialect dialect : Context.discover().dialects()) {
      String exported = Run.of("", "--export-irdl", dialect.name()).out();
      assertThat(Run.of(exported).output())
          .contains("irdl.dialect @" + dialect.name())
          .containsPattern(
              dialect.opNames().isEmpty() ? "irdl.(type|attribute) @" : "irdl.operation @");
    }
  }

  @Test
  void writesJavaButReplacesNoEdits() throws IOException {
    assertThat(Run.of(COIN, "--irdl-to-java").output())
        .contains("// coin/TossOp.java\npackage coin;");
    Object[] command = {"--irdl-to-java", "--java-package=com.acme", "-o", folder};
    assertThat(Run.of(COIN, command).output()).isEmpty();
    Path op = folder.resolve("com/acme/coin/TossOp.java");
    assertThat(op).content().contains("@OpDef(name = \"toss\"");
    Files.writeString(op, "edited");
    assertThat(Run.of(COIN, command).errors()).contains("TossOp.java' exists");
    assertThat(op).hasContent("edited");
    assertThat(Run.of(COIN, "--irdl-to-java", "--java-package=../x").errors())
        .contains("cannot name a Java package");
  }
}
