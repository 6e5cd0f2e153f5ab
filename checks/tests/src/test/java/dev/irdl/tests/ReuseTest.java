package dev.irdl.tests;

import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.AddIOp;
import dev.irdl.attribute.Location;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is kept from one use of a draft or an op to the next must never show. */
class ReuseTest {
  private static final Context CONTEXT = Context.discover();

  private static final String LOOP =
      """
      func.func @f(%i: index, %c: i1) {
        scf.for %j = %i to %i step %i {
        }
        scf.if %c {
        }
        return
      }
      """;

  private static Operation verified(String name) {
    return Walk.preOrder(IrParser.of(CONTEXT).parse(LOOP)).stream()
        .filter(op -> op.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aDraftInfersAnewFromListsOrSingleValues() {
    List<Value> values = new Block(List.of(I32, I64)).getArguments();
    OpDraft draft = new OpDraft(CONTEXT.findOp("arith.addi").orElseThrow());
    for (Value value : values) {
      AddIOp sum = (AddIOp) draft.set("lhs", List.of(value)).set("rhs", value).create();
      assertThat(sum.getOperands()).containsExactly(value, value);
      assertThat(sum.getResultTypes()).containsExactly(value.getType());
    }
  }

  @Test
  void aVerifiedOpFailsOnceItsRegionsHaveChanged() {
    Operation function = verified("func.func");
    function.getRegion(0).getEntry().getTerminator().erase();
    assertThatThrownBy(function::verify).hasMessageContaining("terminator");

    Operation loop = verified("scf.for");
    loop.getRegion(0).getEntry().getArgument(0).setType(I32);
    assertThatThrownBy(loop::verify).hasMessageContaining("i32");

    Operation conditional = verified("scf.if");
    conditional.getRegion(0).getEntry().addArgument(I32, Location.unknown());
    assertThatThrownBy(conditional::verify).hasMessageContaining("argument");
  }
}
