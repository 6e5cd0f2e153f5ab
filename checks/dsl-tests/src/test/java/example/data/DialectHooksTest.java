package example.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import dev.irdl.verify.Verifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DialectHooksTest {
  private static final Context CONTEXT = Context.of(Data.dialect());
  private static final IrParser PARSER = IrParser.of(CONTEXT);

  @Test
  void aDialectChecksItsAttributesOnOtherOps() {
    Operation module = PARSER.parse("module attributes {data.align = 8, other.align = 3} {}");
    assertThatThrownBy(() -> PARSER.parse("module attributes {data.align = 3} {}"))
        .hasMessageContaining(
            ":1:1: error: 'builtin.module' needs a power of two as its 'data.align'");
    module.setAttribute("data.size", UnitAttr.VALUE);
    assertThat(Verifier.faultsOf(module, CONTEXT))
        .singleElement()
        .asString()
        .contains("unknown attribute 'data.size'");
  }

  @Test
  void hooksAreFoundByTheirClassOrInterface() {
    assertThat(Data.dialect().find(Dialect.AttributeVerifier.class))
        .containsInstanceOf(AlignmentCheck.class);
    assertThat(Data.dialect().find(Runnable.class)).isEmpty();
  }

  @Test
  void whatTheDialectDoesNotDefinePassesAsUnregistered() {
    String line =
        "%0 = \"data.later\"() {a = #data.tag<1>, b = #data<\"x\">} : () -> !data.handle<4>";
    assertThat(PARSER.parse(line).toString()).contains(line);
    assertThatThrownBy(() -> PARSER.parse("data.later"))
        .hasMessageContaining("write it in generic form");
    assertThatThrownBy(() -> PARSER.parse("\"other.op\"() : () -> ()"))
        .hasMessageContaining("is not registered");
    assertThatThrownBy(() -> PARSER.parseType("!data.pointer<4>"))
        .hasMessageContaining("expected a type");
  }

  /** Would not compile if the dialect had one more op. */
  private static final class Cost implements Data.Visitor<Integer> {
    @Override
    public Integer visitNullOp(NullOp op) {
      return 0;
    }

    @Override
    public Integer visitFreeOp(FreeOp op) {
      return 20;
    }
  }

  @Test
  void aVisitorHasAMethodForEachOp() {
    NullOp made = Data.nullBuilder(Data.pointerType(Types.I8)).build();
    assertThat(Stream.of(made, Data.freeBuilder(made.pointer()).build()).map(new Cost()::visit))
        .containsExactly(0, 20);
    assertThatThrownBy(() -> new Cost().visit(PARSER.parse("")))
        .hasMessageContaining("'builtin.module' is not an op of the dialect 'data'");
  }
}
