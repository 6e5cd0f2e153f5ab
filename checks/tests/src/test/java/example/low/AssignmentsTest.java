package example.low;

import static example.low.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class AssignmentsTest {
  private static final String LET =
      "func.func @f(%x: index, %y: f32) { low.let (%a = %x, %b = %y) -> TYPES { low.touch [%a] } return }";

  @Test
  void argumentsTakeTheTypesOfTheirInitialValues() {
    assertThat(parse(LET.replace("TYPES", "(index, f32)")).toString())
        .contains("low.let (%arg2 = %arg0, %arg3 = %arg1) -> (index, f32) {", "low.touch [%arg2]");
  }

  @Test
  void anEmptyListIsLeftOut() {
    assertThat(parse("low.let () { low.touch [] }").toString()).contains("low.let {");
  }

  @Test
  void eachAssignmentNeedsAType() {
    assertThatThrownBy(() -> parse(LET.replace("TYPES", "index")))
        .hasMessageContaining("expected a type for each of the 2 carried values, but found 1");
  }
}
