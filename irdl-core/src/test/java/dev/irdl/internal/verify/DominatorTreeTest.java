package dev.irdl.internal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DominatorTreeTest {
  @Property(tries = 300, seed = "22")
  void aBlockDominatesThoseThatCannotBeReachedWithoutIt(@ForAll long seed) {
    Random random = new Random(seed);
    Region region = new Region();
    List<Block> blocks =
        Stream.generate(() -> region.append(new Block())).limit(2 + random.nextInt(40)).toList();
    for (Block block : blocks) {
      // Mostly near, since far branches make the entry the only dominator.
      int near = blocks.indexOf(block) - 2;
      jump(
          block,
          random
              .ints(1 + random.nextInt(3), 0, random.nextInt(5) == 0 ? blocks.size() : 6)
              .mapToObj(step -> blocks.get(Math.floorMod(near + step, blocks.size())))
              .toList());
    }
    DominatorTree tree = new DominatorTree(region);
    Set<Block> reachable = reached(region, null);
    for (Block block : blocks) {
      assertThat(tree.isReachable(block)).isEqualTo(reachable.contains(block));
      Set<Block> without = reached(region, block);
      assertThat(blocks.stream().filter(other -> !tree.dominates(block, other)))
          .containsExactlyInAnyOrderElementsOf(without);
      if (reachable.contains(block)) {
        int start = tree.preOrder().indexOf(block);
        assertThat(tree.preOrder().subList(start, start + reachable.size() - without.size()))
            .noneMatch(without::contains);
      }
    }
    assertThat(tree.preOrder()).containsExactlyInAnyOrderElementsOf(reachable);
  }

  @Test
  void siblingsComeInReversePostOrder() {
    Region region = new Region();
    List<Block> blocks = Stream.generate(() -> region.append(new Block())).limit(4).toList();
    jump(blocks.get(0), List.of(blocks.get(3), blocks.get(2)));
    jump(blocks.get(2), List.of(blocks.get(1)));
    jump(blocks.get(3), List.of(blocks.get(1)));
    assertThat(new DominatorTree(region).preOrder())
        .containsExactly(blocks.get(0), blocks.get(2), blocks.get(3), blocks.get(1));
    assertThat(new DominatorTree(new Region()).preOrder()).isEmpty();
  }

  @Test
  void onlyTheEntryDominatesALongLadderThatIsEnteredAtBothEnds() {
    int last = 100_000;
    int[][] successors = new int[last + 1][];
    Arrays.setAll(successors, i -> new int[] {Math.min(i + 1, last), i == 0 ? last : i - 1});
    Dominators tree = new Dominators(successors);
    assertThat(IntStream.range(1, last))
        .allMatch(i -> tree.dominates(0, i))
        .noneMatch(i -> tree.dominates(i, i + 1) || tree.dominates(i + 1, i));
  }

  private static void jump(Block from, List<Block> targets) {
    from.append(
        OperationState.of(OpDefinition.unregistered("t.jump")).successors(targets).create());
  }

  private static Set<Block> reached(Region region, Block removed) {
    Set<Block> seen = new HashSet<>();
    Deque<Block> work = new ArrayDeque<>(List.of(region.getEntry()));
    while (!work.isEmpty()) {
      Block block = work.pop();
      if (!block.equals(removed) && seen.add(block)) {
        work.addAll(block.getSuccessors());
      }
    }
    return seen;
  }
}
