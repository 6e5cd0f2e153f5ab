package dev.irdl.tests.ods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the importer says about a dump or a table that is wrong. */
class BadInputTest {
  @TempDir Path folder;

  private Map<String, String> sources(String dialect, String dump) throws IOException {
    return Imports.IMPORTER.read(dialect, Source.of("dump.json", dump), folder).sources();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "def A;", "[]", "{\"a\": {}}", "{\"!tablegen_json_version\": 1, \"a\": {"})
  void aFileThatIsNoDumpLeadsToTheCommand(String text) {
    assertThatThrownBy(() -> sources("robot", text))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContainingAll("dump.json:1:", "no JSON dump", "llvm-tblgen --dump-json");
  }

  @Test
  void aMissingDialectNamesTheOthers() {
    assertThatThrownBy(() -> new Imports(folder).run("robt"))
        .hasMessageContainingAll(
            "no dialect 'robt', only mhlo, odd, robot", "llvm-tblgen --dump-json");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aDumpMayHaveAByteOrderMarkOrFollowAnother() throws IOException {
    String dump = Imports.dump();
    assertThat(sources("odd", "\uFEFF" + dump + "\r\n" + dump)).isEqualTo(sources("odd", dump));
  }

  @Test
  void theOrderOfTheRecordsDoesNotMatter() throws IOException {
    String dump = Imports.dump().strip();
    int cut = dump.indexOf(",\"Odd_ClassOp\":{");
    String turned =
        "{" + dump.substring(cut + 1, dump.length() - 1) + "," + dump.substring(1, cut) + "}";
    assertThat(sources("odd", turned)).isEqualTo(sources("odd", dump));
  }

  @Test
  void aNumberInQuotesIsNotTakenForZero() throws IOException {
    String dump =
        Imports.dump()
            .replace("\"hasCustomAssemblyFormat\":1", "\"hasCustomAssemblyFormat\":\"1\"");
    assertThatThrownBy(() -> sources("odd", dump))
        .hasMessageContaining("text in place of a number in 'hasCustomAssemblyFormat'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "f($a) true; expected 'C++ => Java'",
        "f($a => true; cannot read 'f($a'",
        "f($a) => g($b); $b does not occur",
        "f($a) => Lung: 1; 'Lung' is not boolean",
        "f($_self) => @; expected an annotation",
        "class a::B => 1 2; expected a Java class"
      })
  void aBadEntryIsLocated(String entry, String message) {
    assertThatThrownBy(
            () -> Imports.IMPORTER.withLeaves(Source.of("my.leaves", "# Mine\r\n\r\n" + entry)))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContainingAll("my.leaves:3:1", message);
  }

  @Test
  void aDamagedDumpGivesSourcesOrADiagnostic() throws IOException {
    String dump = Imports.dump();
    List<MatchResult> values =
        Pattern.compile("(?<=:)(\"[^\"\\\\]*\"|\\d+|null)").matcher(dump).results().toList();
    Random random = new Random(1);
    int imported = 0;
    for (int i = 0; i < 150; i++) {
      StringBuilder damaged = new StringBuilder(dump);
      // From the back, so that the places before it still hold.
      for (int at = values.size() - 1 - random.nextInt(200);
          at >= 0;
          at -= 1 + random.nextInt(400)) {
        String other = values.get(random.nextInt(values.size())).group();
        damaged.replace(values.get(at).start(), values.get(at).end(), other);
      }
      try {
        imported += sources("odd", damaged.toString()).isEmpty() ? 0 : 1;
      } catch (DiagnosticException e) {
        assertThat(e).hasMessageContaining("dump.json");
      }
    }
    assertThat(imported).isBetween(20, 149);
  }
}
