package example.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.builtin.Builtin;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where MLIR has a notation, the expected text is spaced and named as MLIR does it. */
class NotationTest {
  private static final IrParser PARSER =
      IrParser.of(Context.of(Builtin.dialect(), Note.dialect()).allowingUnregistered());

  /**
   * Returns an op as it is printed, after checking that its text and its generic form read back.
   */
  private static String reprinted(String op) {
    Operation module = PARSER.parse("%0 = \"x.value\"() : () -> index\n" + op + "\nnote.fma");
    for (IrPrinter printer :
        List.of(IrPrinter.standard(), IrPrinter.standard().withGenericForm())) {
      assertThat(PARSER.parse(printer.print(module)).isEquivalentTo(module)).isTrue();
    }
    List<String> lines = module.toString().lines().toList();
    return String.join("\n", lines.subList(2, lines.size() - 2)).stripIndent();
  }

  private static String reprintedAttribute(String text) {
    return PARSER.parseAttribute(text).toString();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "note.cmp slt(%0, %0)",
        "note.cmp none(%0, %0)",
        "note.test  eq",
        "note.test  none or [ eq,  slt]",
        "%1 = note.pick : (1 to 5)"
      })
  void textWithNoAngleBracketsStandsWithoutItsName(String op) {
    assertThat(reprinted(op)).isEqualTo(op);
  }

  @Test
  void theNameIsStillRead() {
    assertThat(reprinted("note.cmp #note<predicate slt>(%0, %0)"))
        .isEqualTo("note.cmp slt(%0, %0)");
    assertThat(reprinted("%1 = note.pick : !note<range(1 to 5)>")).endsWith(": (1 to 5)");
    assertThat(Note.predicateAttr(Predicate.SLT)).hasToString("#note<predicate slt>");
  }

  @Test
  void anAbsentEnumTakesNothingFromWhatFollows() {
    assertThat(reprinted("note.test").strip()).isEqualTo("note.test");
    assertThat(reprinted("note.test or [eq]")).endsWith(" or [ eq]");
  }

  @Test
  void anUnknownCaseIsALocatedError() {
    assertThatThrownBy(() -> PARSER.parse("note.cmp less(%0, %0)"))
        .hasMessageContaining(":1:10: error: expected one of eq, slt, none");
  }

  @Test
  void theNameStaysWhereTheTextWouldBeAmbiguousWithoutIt() {
    assertThat(reprinted("note.walk #note<step by 2>, #note<sizes of 1, 2>, 3"))
        .isEqualTo("note.walk by 2, #note<sizes of 1, 2>, 3");
    assertThat(reprinted("note.move #note<step by 2> by 3"))
        .isEqualTo("note.move #note<step by 2> by 3");
    assertThat(reprinted("note.move by 3")).endsWith(" by 3");
  }

  @Test
  void anAttributeCanHoldItsOwnKindWithoutItsName() {
    assertThat(reprintedAttribute("#note<chain link(link())>"))
        .isEqualTo("#note<chain link( link())>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      bit0;                private
      bit1;                bit1
      "bit1|bit0";         public
      "virtual | public";  "public|virtual"
      "virtual|bit1";      "bit1|virtual"
      """)
  void theLargestGroupsComeFirstAndSeveralKeywordsAreQuoted(String written, String printed) {
    assertThat(reprintedAttribute("#note.member<flags = " + written + ", line = 1>"))
        .isEqualTo("#note.member<flags = " + printed + ", line = 1>");
  }

  @Test
  void aGroupIsItsFlagsInJava() {
    assertThat(PARSER.parseAttribute("#note.member<flags = public>"))
        .isEqualTo(Note.memberAttr(DebugFlag.PUBLIC, Optional.empty()));
    assertThat(Note.fmaBuilder().build().math()).containsExactly(MathFlag.NNAN, MathFlag.NINF);
    assertThat(reprinted("note.fma math<ninf, reassoc, nnan>"))
        .isEqualTo("note.fma math<finite, reassoc>");
    assertThat(reprinted("note.fma math<finite, reassoc, nsz>")).isEqualTo("note.fma math<fast>");
    assertThatThrownBy(() -> PARSER.parseAttribute("#note.member<flags = \"bit0|bit9\">"))
        .hasMessageContaining(
            ":1:22: error: expected one of zero, bit0, bit1, virtual, public, private");
  }

  @Test
  void aDirectiveIsGivenTheStringsInTheFormat() {
    assertThat(reprinted("note.tile (1, 2) [3]")).isEqualTo("note.tile (1, 2) [3]");
    assertThatThrownBy(() -> PARSER.parse("note.tile [1] [3]"))
        .hasMessageContaining("expected '('");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "note.wait forever",
        "note.wait 3",
        "note.wait 3 or \"go\"",
        "\"note.wait\"() <{signal = \"go\"}> : () -> ()"
      })
  void anAnchorInTheElsePartDecidesForThatPart(String op) {
    assertThat(reprinted(op)).isEqualTo(op);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#note.features<[]>",
        "#note.features<[\"a\", \"b\"]>",
        "!note.call<(i8) f32>",
        "!note.slot<4>",
        "!note.slot<4 8>",
        "!note.slot<id 1, 4>",
        "!note.bank<id 1 4>"
      })
  void typesAndAttributesHaveSingleSpaces(String text) {
    assertThat(reprintedAttribute(text)).isEqualTo(text);
  }

  @Test
  void anOpWithAHyphenIsGenericAndHasAJavaName() {
    assertThat(Note.endOfBodyBuilder().build().toString().strip())
        .isEqualTo("\"note.end-of-body\"() : () -> ()");
  }

  @Test
  void argumentsGetSuggestedNamesThatAreMadeUnique() {
    String op =
        """
        note.map {
        ^bb0(%in: f32, %arg0: index, %in_0: f32, %out: f32):
          note.map {
          ^bb0(%in_3: f32, %arg1: index, %out_4: f32):
            "note.end-of-body"() : () -> ()
          }
          "note.end-of-body"() : () -> ()
        ^bb1(%in_1: f32, %1: index, %out_2: f32):  // no predecessors
          "note.end-of-body"() : () -> ()
        }""";
    assertThat(reprinted(op.replace("%in", "%a").replace("%out", "%b"))).isEqualTo(op);
  }

  @Test
  void theGenericFormHasNoSuggestedNamesAndGivenOnesComeFirst() {
    Operation module =
        PARSER.parse("note.map { ^bb0(%mine: f32, %0: f32): \"note.end-of-body\"() : () -> () }");
    assertThat(IrPrinter.standard().withGenericForm().print(module))
        .contains("(%arg0: f32, %arg1: f32)");
    assertThat(IrPrinter.standard().withValueNames().print(module))
        .contains("(%mine: f32, %out: f32)");
  }
}
