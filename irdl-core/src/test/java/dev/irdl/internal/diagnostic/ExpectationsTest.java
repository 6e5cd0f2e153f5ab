package dev.irdl.internal.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectationsTest {
  private static List<String> mismatches(String text, int line, String message) {
    Location place = FileLocation.of(StringAttr.of("f"), line, 1, line, 1);
    Diagnostic fault = new Diagnostic(place, message).withNote(place, "see here");
    return Expectations.in(Source.of("f", text)).mismatches(List.of(fault)).stream()
        .map(Diagnostic::message)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\nx // expected-error {{a.b}}",
        "// expected-error@+1 {{a.b}}\r\nx",
        "\nx\n// expected-error @-1 {{is a}}",
        "// expected-error @below {{a}}\nx",
        "\nx\n// expected-note @above {{see}}\n// expected-error @above {{a}}",
        "\n// expected-error-re {{it {{[a-z]+}} a.b}}"
      })
  void findsTheLineAndTheMessage(String text) {
    assertThat(mismatches(text, 2, "it is a.b")).isEmpty();
  }

  @Test
  void reportsBothSidesOfAMismatch() {
    assertThat(mismatches("// expected-error {{a.b}}", 1, "axb"))
        .containsExactly("unexpected error: axb", "the expected error \"a.b\" was not reported");
    assertThat(mismatches("// expected-error {{a}}", 2, "a")).hasSize(2);
  }

  @Test
  void locatesAFaultyExpression() {
    assertThatThrownBy(() -> Expectations.in(Source.of("f", "\n// expected-error-re {{a{{(}}}}")))
        .hasMessageStartingWith("f:2:4: error: the regular expression is faulty");
  }
}
