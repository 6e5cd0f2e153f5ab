package dev.irdl.testing;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.spi.signature.Signature;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.api.Test;

class OperationAssertTest {
  private static final String TEXT = "\"x.op\"() : () -> ()";

  private final Context context = Context.of().allowingUnregistered();
  private final Operation valid = IrParser.of(context).withoutImplicitModule().parse(TEXT);
  private final Operation invalid =
      OperationState.of(OpDefinition.builder("x.bad", Signature.builder().build()).build())
          .resultTypes(List.of(Types.I1))
          .create();

  @Test
  void holdsForWhatIsTrue() {
    assertThatOp(valid)
        .isValid()
        .printsAs(TEXT)
        .roundTrips(context)
        .isEquivalentTo(valid.clone())
        .hasOps(Operation.class, 1);
    assertThatOp(invalid).hasFault("needs 0 results");
  }

  @Test
  void failsForWhatIsNot() {
    assertThatThrownBy(() -> assertThatOp(invalid).isValid())
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("needs 0 results");
    assertThatThrownBy(() -> assertThatOp(valid).hasFault("")).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> assertThatOp(valid).printsAs("other"))
        .isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> assertThatOp(valid).isEquivalentTo(invalid))
        .hasMessageContaining("to be equivalent to");
    assertThatThrownBy(() -> assertThatOp(valid).roundTrips(Context.of()))
        .hasMessageContaining("cannot be read back");
    assertThatThrownBy(() -> assertThatOp(valid).hasOps(Operation.class, 2))
        .isInstanceOf(AssertionError.class);
  }
}
