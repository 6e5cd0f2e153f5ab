package dev.irdl.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DominatorTreeTest {
  @Property(tries = 300, seed = "22")
  void aBlockDominatesThoseThatCannotBeReachedWithoutIt(@ForAll long seed) {
    Random random = new Random(seed);
    Region region = new Region();
    List<Block> blocks =
        Stream.generate(() -> region.append(new Block())).limit(2 + random.nextInt(10)).toList();
    for (Block block : blocks) {
      List<Block> targets =
          random.ints(random.nextInt(4), 1, blocks.size()).mapToObj(blocks::get).toList();
      block.append(
          OperationState.of(OpDefinition.unregistered("t.jump")).successors(targets).create());
    }
    DominatorTree tree = new Dominance().treeOf(region);
    Set<Block> reachable = reached(region, null);
    for (Block block : blocks) {
      assertThat(tree.isReachable(block)).isEqualTo(reachable.contains(block));
      Set<Block> without = reached(region, block);
      for (Block other : reachable) {
        assertThat(tree.dominates(block, other)).isEqualTo(!without.contains(other));
      }
    }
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
