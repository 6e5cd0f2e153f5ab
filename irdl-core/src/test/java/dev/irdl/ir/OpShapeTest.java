package dev.irdl.ir;

import static dev.irdl.ir.Ops.op;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.internal.ir.OpShape;
import dev.irdl.internal.ir.ShapeCache;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OpShapeTest {
  private final ShapeCache<String> cache = new ShapeCache<>();

  private static Value value() {
    return op("def").getResult(0);
  }

  private static Value wideValue() {
    return new Block(List.of(Types.I64)).getArgument(0);
  }

  static List<Named<Consumer<Operation>>> changes() {
    return List.of(
        named("an operand", op -> op.setOperand(0, wideValue())),
        named("a late operand", op -> op.setOperand(2, wideValue())),
        named("all uses of an operand", op -> op.getOperand(1).replaceAllUsesWith(wideValue())),
        named("the type of an operand", op -> op.getOperand(1).setType(Types.I64)),
        named("the number of operands", op -> op.replaceOperands(List.of())),
        named("the type of a result", op -> op.getResult(0).setType(Types.I64)),
        named("the number of results", op -> op.addResults(List.of(Types.I32))),
        named("an attribute", op -> op.setAttribute("a", UnitAttr.VALUE)),
        named("attributes", op -> op.addAttributes(DictionaryAttr.EMPTY.with("a", Types.I1))));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void aChangedOpIsNotFoundUnderItsOldShape(Consumer<Operation> change) {
    Operation op = op("use", value(), value(), value());
    cache.put(op, "known");
    assertThat(cache.get(op)).isEqualTo("known");
    change.accept(op);
    assertThat(cache.get(op)).isNull();
    assertThat(cache.get(op("use", value(), value(), value()))).isEqualTo("known");
  }

  @Test
  void aChangedPropertyChangesTheShape() {
    Operation op = Ops.PARSER.withoutImplicitModule().parse("\"t.op\"() <{p = 1}> : () -> ()");
    cache.put(op, "known");
    op.setAttribute("p", UnitAttr.VALUE);
    assertThat(cache.get(op)).isNull();
  }

  @Test
  void aShapeMakesOpsLikeItsModel() {
    Operation model = op("use", value(), value());
    model.setAttribute("a", UnitAttr.VALUE);
    model.addResults(List.of(Types.I1));
    Value[] operands = model.getOperands().toArray(new Value[0]);
    OpShape shape = OpShape.of(model);
    assertThat(shape.create(operands, new Block[0]).isEquivalentTo(model)).isTrue();
  }

  @Test
  void anOpWithRegionsHasNoShape() {
    Operation holder = Ops.holding(new Block());
    cache.put(holder, "known");
    assertThat(cache.get(holder)).isNull();
    assertThatThrownBy(() -> OpShape.of(holder)).hasMessageContaining("has regions");
  }
}
