package dev.irdl.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Changes IR at random, and after each step compares it with plain lists that were changed alike.
 */
class MutationModelTest {
  private static final class Model {
    final List<Block> blocks = new ArrayList<>();
    final Map<Block, List<Operation>> contents = new HashMap<>();
    final Map<Block, Operation> owners = new HashMap<>();
    final Map<Operation, List<Value>> operands = new LinkedHashMap<>();
    final Random random;

    Model(long seed) {
      random = new Random(seed);
      addBlock();
    }

    Block addBlock() {
      Block block = new Block(List.of(Types.I32));
      blocks.add(block);
      contents.put(block, new ArrayList<>());
      return block;
    }

    <T> T any(Collection<T> items) {
      return List.copyOf(items).get(random.nextInt(items.size()));
    }

    List<Value> values() {
      return Stream.concat(
              blocks.stream().map(block -> (Value) block.getArgument(0)),
              operands.keySet().stream().map(op -> op.getResult(0)))
          .toList();
    }

    List<Value> someValues() {
      return new ArrayList<>(
          Stream.generate(() -> any(values())).limit(random.nextInt(5)).toList());
    }

    Block blockOf(Operation op) {
      return blocks.stream()
          .filter(block -> contents.get(block).contains(op))
          .findFirst()
          .orElseThrow();
    }

    boolean isWithin(Block block, Operation op) {
      Operation owner = owners.get(block);
      return owner != null && (owner.equals(op) || isWithin(blockOf(owner), op));
    }

    void step() {
      switch (operands.isEmpty() ? 0 : random.nextInt(8)) {
        case 0, 1, 2 -> insert();
        case 3 -> move(any(operands.keySet()), any(operands.keySet()));
        case 4 -> erase(any(operands.keySet()));
        case 5 -> replaceUses(any(values()), any(values()));
        case 6 -> setOperand(any(operands.keySet()), any(values()));
        default -> replaceOperands(any(operands.keySet()), someValues());
      }
    }

    void insert() {
      Block target = any(blocks);
      List<Value> used = someValues();
      List<Region> regions = random.nextInt(4) == 0 ? List.of(new Region(addBlock())) : List.of();
      Operation op =
          OperationState.of(OpDefinition.unregistered("t.op"))
              .operands(used)
              .resultTypes(List.of(Types.I32))
              .regions(regions)
              .create();
      regions.forEach(region -> owners.put(region.getEntry(), op));
      List<Operation> siblings = contents.get(target);
      // Crowding one place uses up the gaps between ranks.
      int at =
          random.nextBoolean() ? Math.min(1, siblings.size()) : random.nextInt(siblings.size() + 1);
      if (at == siblings.size()) {
        target.append(op);
      } else {
        op.insertBefore(siblings.get(at));
      }
      siblings.add(at, op);
      operands.put(op, used);
    }

    void move(Operation op, Operation anchor) {
      Block target = blockOf(anchor);
      if (isWithin(target, op)) {
        assertThatThrownBy(() -> op.moveAfter(anchor)).hasMessageContaining("inside itself");
        return;
      }
      op.moveAfter(anchor);
      if (!op.equals(anchor)) {
        contents.get(blockOf(op)).remove(op);
        contents.get(target).add(contents.get(target).indexOf(anchor) + 1, op);
      }
    }

    void erase(Operation op) {
      List<Block> inner = blocks.stream().filter(block -> isWithin(block, op)).toList();
      List<Operation> doomed = new ArrayList<>(List.of(op));
      inner.forEach(block -> doomed.addAll(contents.get(block)));
      Set<Value> lost = new HashSet<>();
      doomed.forEach(each -> lost.add(each.getResult(0)));
      inner.forEach(block -> lost.add(block.getArgument(0)));
      if (operands.entrySet().stream()
          .anyMatch(
              user ->
                  !doomed.contains(user.getKey())
                      && !Collections.disjoint(user.getValue(), lost))) {
        assertThatThrownBy(op::erase).hasMessageContaining("still used");
        return;
      }
      op.erase();
      assertThat(doomed).allMatch(Operation::isErased);
      contents.get(blockOf(op)).remove(op);
      doomed.forEach(operands::remove);
      blocks.removeAll(inner);
    }

    void replaceUses(Value from, Value to) {
      from.replaceAllUsesWith(to);
      operands.values().forEach(used -> Collections.replaceAll(used, from, to));
    }

    void setOperand(Operation op, Value value) {
      if (!operands.get(op).isEmpty()) {
        int index = random.nextInt(operands.get(op).size());
        op.setOperand(index, value);
        operands.get(op).set(index, value);
      }
    }

    void replaceOperands(Operation op, List<Value> values) {
      op.replaceOperands(values);
      operands.put(op, values);
    }

    void compare() {
      for (Block block : blocks) {
        List<Operation> ops = contents.get(block);
        assertThat(block.getOperations().equals(ops)).isTrue();
        assertThat(block.getParentOp()).isSameAs(owners.get(block));
        for (int i = 0; i < ops.size(); i++) {
          int other = random.nextInt(ops.size());
          assertThat(ops.get(i).getBlock()).isSameAs(block);
          assertThat(ops.get(i).getPrevious()).isSameAs(i == 0 ? null : ops.get(i - 1));
          assertThat(ops.get(i).isBefore(ops.get(other))).isEqualTo(i < other);
        }
      }
      Map<Value, Set<Use>> uses = new HashMap<>();
      operands.forEach(
          (op, used) -> {
            assertThat(op.getOperands().equals(used)).isTrue();
            for (int i = 0; i < used.size(); i++) {
              uses.computeIfAbsent(used.get(i), value -> new HashSet<>()).add(op.getUse(i));
            }
          });
      for (Value value : values()) {
        Set<Use> expected = uses.getOrDefault(value, Set.of());
        assertThat(
                value.getUses().size() == expected.size() && expected.containsAll(value.getUses()))
            .isTrue();
      }
    }
  }

  @Property(tries = 60, seed = "22")
  void useListsOrderAndParentsFollowTheModel(@ForAll long seed) {
    Model model = new Model(seed);
    for (int i = 0; i < 120; i++) {
      model.step();
      model.compare();
    }
  }
}
