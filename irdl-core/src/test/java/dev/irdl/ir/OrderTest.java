package dev.irdl.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OrderTest {
  private static void assertOrdered(Block block) {
    assertThat(block.getOperations())
        .allMatch(op -> op.getNext() == null || op.isBefore(op.getNext()))
        .noneMatch(Operation::isErased);
  }

  @Property(tries = 40, seed = "22")
  void theOrderHoldsAfterRunsOfInsertionsAtOnePlace(@ForAll long seed) {
    Random random = new Random(seed);
    Block block = new Block();
    List<Operation> ops = new ArrayList<>(List.of(block.append(Ops.op("a"))));
    for (int run = 0; run < 20; run++) {
      Operation anchor = ops.get(random.nextInt(ops.size()));
      int way = random.nextInt(6);
      for (int i = random.nextInt(300); i > 0; i--) {
        Operation op = Ops.op("a");
        boolean before = way < 4 ? way % 2 == 0 : i % 2 == 0;
        if (before) {
          op.insertBefore(anchor);
        } else {
          op.insertAfter(anchor);
        }
        assertThat(op.isBefore(anchor)).isEqualTo(before);
        ops.add(op);
        anchor = way < 2 || way == 4 ? anchor : op;
      }
      assertOrdered(block);
    }
  }

  @Test
  void theOrderHoldsAtBothEndsOfTheNumbers() {
    Block block = new Block();
    block.append(Ops.op("a")).order = Integer.MIN_VALUE + 40;
    block.append(Ops.op("b")).order = Integer.MAX_VALUE - 40;
    for (int i = 0; i < 300; i++) {
      block.prepend(Ops.op("a"));
      block.append(Ops.op("b"));
      assertOrdered(block);
    }
  }

  @Property(tries = 30, seed = "22")
  void anOperandCanBeInsertedAnywhere(@ForAll long seed) {
    Random random = new Random(seed);
    Operation user = Ops.op("user");
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      int index = random.nextInt(i + 1);
      values.add(index, Ops.op("a").getResult(0));
      user.insertOperand(index, values.get(index));
      assertThat(user.getOperands()).isEqualTo(values);
    }
    for (int i = 0; i < values.size(); i++) {
      assertThat(values.get(i).getUses()).containsExactly(user.getUse(i));
    }
    user.erase();
    assertThat(values).noneMatch(Value::hasUses);
  }
}
