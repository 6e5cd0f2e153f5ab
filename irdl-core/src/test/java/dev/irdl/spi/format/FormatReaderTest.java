package dev.irdl.spi.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatReaderTest {
  @Test
  void elementsKnowWhereTheyStart() {
    assertThat(FormatReader.read("`to` $x ` `"))
        .containsExactly(
            new Element.Literal(0, "to"),
            new Element.Variable(5, "x"),
            new Element.Whitespace(8, " "));
  }

  @Test
  void aStringHasEscapesAndMayHoldAnyPunctuation() {
    assertThat(FormatReader.read("custom<X>(\" `a\\\"), \\\\\")"))
        .containsExactly(new Element.Custom(0, "X", List.of(new Element.Text(10, " `a\"), \\"))));
    assertThatThrownBy(() -> FormatReader.read("\"\\n\""))
        .hasMessage("only a quote or a backslash can follow a backslash");
  }

  @ParameterizedTest
  @CsvSource({"($x^):(`no`)?, false", "(`no`):($x^)?, true", "(`a` $x^)?, false"})
  void theAnchorMayBeInEitherPart(String format, boolean isInverted) {
    Element.Group group = (Element.Group) FormatReader.read(format).get(0);
    assertThat(group.isInverted()).isEqualTo(isInverted);
    assertThat(group.anchoredPart()).contains(group.anchor());
  }

  @Test
  void deepNestingIsAnErrorAndNoOverflow() {
    assertThatThrownBy(() -> FormatReader.read("(".repeat(100_000)))
        .hasMessage("the format is nested too deeply");
  }

  @Test
  void anErrorShowsItsLineWithACaret() {
    assertThat(new FormatException(6, "wrong").render("$a\n$b $c\n$d"))
        .isEqualTo("wrong\n  $b $c\n     ^");
  }
}
