package dev.irdl.opt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OdsFlagsTest {
  private static final String DUMP =
      """
      {"!tablegen_json_version": 1,
       "Coin": {"!superclasses": ["Dialect"], "name": "coin"},
       "Fair": {"predExpr": "isFair($_self)"},
       "Side": {"!superclasses": ["TypeConstraint"], "predicate": {"def": "Fair"}},
       "Coin_TossOp": {"!superclasses": ["Op"], "opDialect": {"def": "Coin"}, "opName": "toss",
                       "results": {"args": [[{"def": "Side"}, "up"]]}}}
      """;

  @TempDir Path folder;

  @Test
  void writesTheSourcesAndPrintsTheReport() throws IOException {
    Run run = Run.of(DUMP, "--ods-to-java=coin", "--java-package=com.acme", "-o", folder);
    assertThat(run.output())
        .isEqualTo("coin.toss: constraint: result 'up' is not checked for `isFair($_self)`\n");

    Path leaves = Files.writeString(folder.resolve("coin.leaves"), "isFair($_self) => @I1");
    run =
        Run.of(
            DUMP,
            "--ods-to-java=coin",
            "--ods-leaves",
            leaves,
            "--java-package=com.acme",
            "-o",
            folder);
    assertThat(run.output()).isEmpty();
    assertThat(folder.resolve("com/acme/coin/TossOp.java")).content().contains("@I1");
  }

  @Test
  void mistakesWriteNothing() {
    assertThat(Run.of(DUMP, "--ods-to-java=coin").errors()).contains("name one with -o");
    assertThat(Run.of(DUMP, "--ods-to-java=dice", "-o", folder).errors())
        .contains("no dialect 'dice'");
    assertThat(Run.of("def A;", "--ods-to-java=coin", "-o", folder).errors())
        .contains("llvm-tblgen --dump-json");
    assertThat(Run.of(DUMP, "--ods-to-java=coin", "--java-package=../x", "-o", folder).errors())
        .contains("cannot name a Java package");
    assertThat(folder).isEmptyDirectory();
  }
}
