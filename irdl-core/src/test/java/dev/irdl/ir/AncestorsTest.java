package dev.irdl.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AncestorsTest {
  private static final OpDefinition ISOLATED =
      OpDefinition.builder(
              "t.isolated", Signature.builder().add(Member.of(MemberKind.REGION, "body")).build())
          .trait(new IsolatedFromAbove())
          .build();

  private static Operation climb(Operation op, Predicate<Operation> wanted) {
    return Stream.iterate(op, Objects::nonNull, Operation::getParentOp)
        .filter(wanted)
        .findFirst()
        .orElse(null);
  }

  @Property(tries = 60, seed = "22")
  void answersAreThoseOfAClimbHoweverTheNestChanges(@ForAll long seed) {
    Random random = new Random(seed);
    List<Operation> ops = new ArrayList<>();
    List<Block> blocks = new ArrayList<>();
    for (int i = 0; i < 80; i++) {
      Block block = new Block();
      Operation op =
          random.nextInt(25) == 0
              ? OperationState.of(ISOLATED).regions(List.of(new Region(block))).create()
              : Ops.holding(block);
      ops.add(i == 0 ? op : blocks.get(i - 1).append(op));
      blocks.add(block);
    }
    for (int step = 0; step < 400; step++) {
      Operation op = ops.get(random.nextInt(ops.size()));
      Operation other = ops.get(random.nextInt(ops.size()));
      Block block = blocks.get(random.nextInt(blocks.size()));
      if (random.nextInt(4) == 0) {
        change(random, op, block);
      } else {
        compare(op, other, block);
      }
    }
  }

  private static void change(Random random, Operation op, Block block) {
    Operation root = climb(op, at -> at.getParentOp() == null);
    Operation owner = block.getParentOp();
    int way = random.nextInt(12);
    if (way == 0 && op.getBlock() != null) {
      op.detach();
    } else if (way == 1 && owner != null) {
      block.detach();
    } else if (owner == null) {
      if (!block.equals(root.getBlock())) {
        op.getRegion(0).append(block);
      }
    } else if (way > 4) {
      if (climb(owner, root::equals) == null) {
        root.moveToEnd(block);
      }
    } else if (climb(owner, op::equals) == null) {
      op.moveToEnd(block);
    } else {
      assertThatThrownBy(() -> op.moveToEnd(block)).hasMessageContaining("inside itself");
    }
  }

  private static void compare(Operation op, Operation other, Block block) {
    Region region = block.getRegion();
    assertThat(other.contains(op)).isEqualTo(climb(op, other::equals) != null);
    assertThat(Ancestors.outermost(op)).isSameAs(climb(op, at -> at.getParentOp() == null));
    assertThat(Ancestors.beside(block, op))
        .isSameAs(
            climb(
                op,
                at ->
                    region == null
                        ? block.equals(at.getBlock())
                        : region.equals(at.getParentRegion())));
    assertThat(Ancestors.nearest(op, IsolatedFromAbove.class))
        .isSameAs(Ancestors.nearest(op, ISOLATED))
        .isSameAs(climb(op, at -> at.hasTrait(IsolatedFromAbove.class)));
  }
}
