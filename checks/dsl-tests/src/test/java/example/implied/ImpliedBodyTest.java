package example.implied;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImpliedBodyTest {
  private static final Context CONTEXT = Context.of(Implied.dialect());

  @Test
  void aBuilderCompletesTheOp() {
    assertThat(Implied.repeatBuilder(List.of(), 3).build().body().getEntry()).hasSize(3);
  }

  @Test
  void aBadPropertyIsRefusedFirstAndLeavesNoUse() {
    Value operand = new Block(List.of(Types.I8)).getArgument(0);
    assertThatThrownBy(
            () ->
                Implied.repeatBuilder(List.of(operand), 1)
                    .withAttribute("count", UnitAttr.VALUE)
                    .build())
        .hasMessageContaining("property 'count' must be");
    assertThat(operand.hasUses()).isFalse();
  }

  @Test
  void syntaxCanNameAnOpAndPlaceIt() {
    String text = "\n  implied.repeat 2 other.op";
    Operation op = IrParser.of(CONTEXT.allowingUnregistered()).withoutImplicitModule().parse(text);
    assertThat(op.getRegion(0).getEntry())
        .hasSize(2)
        .allMatch(
            inner ->
                inner.getName().equals("other.op") && inner.getLocation().equals(op.getLocation()));
    assertThatThrownBy(() -> IrParser.of(CONTEXT).parse(text))
        .hasMessageContaining(":2:20: error: dialect 'other' is not registered");
  }

  @Test
  void onlyTheGenericFormShowsDerivedAttributes() {
    Operation op = Implied.repeatBuilder(List.of(), 1).build();
    assertThat(IrPrinter.standard().print(op)).doesNotContain("map");
    assertThat(IrPrinter.standard().withGenericForm().print(op))
        .contains("#map = affine_map<(d0) -> (d0)>", "{order = #map}");
    String generic = IrPrinter.standard().withGenericForm().print(op);
    IrParser parser = IrParser.of(CONTEXT.allowingUnregistered()).withoutImplicitModule();
    assertThat(parser.parse(generic).getAttributes().isEmpty()).isTrue();
    assertThat(parser.parse(generic.replace("= #map}", "= 7}")).getAttribute("order"))
        .contains(IntegerAttr.of(7, Types.I64));
  }
}
