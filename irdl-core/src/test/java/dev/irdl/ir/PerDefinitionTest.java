package dev.irdl.ir;

import static dev.irdl.ir.Ops.op;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.internal.ir.PerDefinition;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PerDefinitionTest {
  private final List<String> computed = new ArrayList<>();

  private PerDefinition<String> namesWith(String suffix) {
    return new PerDefinition<>() {
      @Override
      protected String compute(Operation sample) {
        computed.add(sample.getName() + suffix);
        return sample.getName() + suffix;
      }
    };
  }

  @Test
  void eachValueIsComputedOnceForEachDefinition() {
    PerDefinition<String> early = namesWith("?");
    PerDefinition<String> late = namesWith("!");
    Operation a = op("a");
    List<String> answers =
        List.of(late.get(a), early.get(a), late.get(a.clone()), early.get(a), late.get(op("b")));
    assertThat(answers).containsExactly("t.a!", "t.a?", "t.a!", "t.a?", "t.b!");
    assertThat(computed).containsExactly("t.a!", "t.a?", "t.b!");
  }
}
