package dev.irdl.scf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.cf.Cf;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.cfg.NaturalLoop;
import dev.irdl.passes.cfg.NaturalLoops;
import dev.irdl.passes.cfg.PostDominance;
import dev.irdl.text.IrParser;
import dev.irdl.verify.Dominance;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares each analysis of a region's blocks with its definition, on random graphs. */
class BlockAnalysesTest {
  private static Region randomRegion(Random random) {
    IrBuilder b = new IrBuilder();
    b.captureJavaLocations(false);
    try (FunctionScope f = Func.define(b, "f")) {
      Value c = f.parameter("c", Types.I1);
      List<Block> blocks = Stream.generate(b::createBlock).limit(1 + random.nextInt(12)).toList();
      Cf.br(b, blocks.get(0));
      for (Block block : blocks) {
        b.moveToEnd(block);
        if (random.nextInt(6) > 0) {
          Cf.condBr(
              b,
              c,
              blocks.get(random.nextInt(blocks.size())),
              blocks.get(random.nextInt(blocks.size())));
        }
      }
      return f.op().body();
    }
  }

  private static Stream<Region> regions() {
    return IntStream.range(0, 200).mapToObj(seed -> randomRegion(new Random(seed * 7919L)));
  }

  private static Set<Block> reached(
      List<Block> starts, Function<Block, List<Block>> next, Block avoided) {
    Set<Block> seen = new HashSet<>();
    Deque<Block> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      Block block = pending.pop();
      if (!block.equals(avoided) && seen.add(block)) {
        pending.addAll(next.apply(block));
      }
    }
    return seen;
  }

  /** Dominance in one direction, straight from its definition. */
  private record Paths(
      List<Block> starts,
      Function<Block, List<Block>> next,
      Function<Block, List<Block>> previous) {
    Set<Block> all() {
      return reached(starts, next, null);
    }

    boolean dominates(Block one, Block other) {
      return all().contains(other) && !reached(starts, next, one).contains(other);
    }

    Optional<Block> parent(Block block) {
      List<Block> above =
          all().stream().filter(one -> !one.equals(block) && dominates(one, block)).toList();
      return above.stream()
          .filter(one -> above.stream().allMatch(other -> dominates(other, one)))
          .findAny();
    }

    List<Block> frontier(Block block) {
      return block.getRegion().getBlocks().stream()
          .filter(other -> other.equals(block) || !dominates(block, other))
          .filter(
              other -> previous.apply(other).stream().anyMatch(source -> dominates(block, source)))
          .toList();
    }
  }

  private static Paths forward(Region region) {
    return new Paths(List.of(region.getEntry()), Block::getSuccessors, Block::getPredecessors);
  }

  @Test
  void dominators() {
    regions()
        .forEach(
            region -> {
              Paths paths = forward(region);
              Dominance dominance = new Dominance();
              for (Block block : region) {
                assertThat(dominance.immediateDominator(block)).isEqualTo(paths.parent(block));
                assertThat(dominance.frontier(block)).isEqualTo(paths.frontier(block));
                for (Block other : paths.all()) {
                  assertThat(dominance.dominates(block, other))
                      .isEqualTo(paths.dominates(block, other));
                }
              }
            });
  }

  @Test
  void postDominators() {
    regions()
        .forEach(
            region -> {
              List<Block> ends =
                  region.getBlocks().stream()
                      .filter(block -> block.getSuccessors().isEmpty())
                      .toList();
              Paths paths = new Paths(ends, Block::getPredecessors, Block::getSuccessors);
              PostDominance analysis = new PostDominance(region);
              for (Block block : region) {
                assertThat(analysis.immediatePostDominator(block)).isEqualTo(paths.parent(block));
                assertThat(analysis.frontier(block)).isEqualTo(paths.frontier(block));
                for (Block other : region) {
                  assertThat(analysis.postDominates(block, other))
                      .isEqualTo(block.equals(other) || paths.dominates(block, other));
                }
              }
            });
  }

  @Test
  void naturalLoops() {
    regions()
        .forEach(
            region -> {
              Paths paths = forward(region);
              Map<Block, Set<Block>> expected = new HashMap<>();
              for (Block header : region) {
                List<Block> latches =
                    header.getPredecessors().stream()
                        .filter(source -> paths.dominates(header, source))
                        .toList();
                if (!latches.isEmpty()) {
                  Set<Block> body = reached(latches, Block::getPredecessors, header);
                  body.retainAll(paths.all());
                  body.add(header);
                  expected.put(header, body);
                }
              }
              NaturalLoops loops = new NaturalLoops(region);
              assertThat(
                      loops.all().stream()
                          .collect(Collectors.toMap(NaturalLoop::header, NaturalLoop::blocks)))
                  .isEqualTo(expected);
              for (Block block : region) {
                assertThat((long) loops.loopOf(block).map(NaturalLoop::depth).orElse(0))
                    .isEqualTo(
                        expected.values().stream().filter(body -> body.contains(block)).count());
              }
            });
  }

  @Test
  void aCountingLoop() {
    Region body =
        ((FuncOp)
                IrParser.of(Context.discover())
                    .parse(
                        """
            func.func @f(%c: i1) {
              cf.br ^test
            ^test:
              cf.cond_br %c, ^step, ^done
            ^step:
              cf.br ^test
            ^done:
              return
            }
            """)
                    .getRegion(0)
                    .getEntry()
                    .getFirst())
            .body();
    Block test = body.getBlocks().get(1);
    Block step = body.getBlocks().get(2);
    Block done = body.getBlocks().get(3);
    // snippet: blocks
    Dominance dominance = new Dominance();
    assertThat(dominance.immediateDominator(done)).contains(test);
    assertThat(dominance.frontier(step)).containsExactly(test);
    assertThat(new PostDominance(body).immediatePostDominator(test)).contains(done);

    NaturalLoop loop = new NaturalLoops(body).loopOf(step).orElseThrow();
    assertThat(loop.header()).isEqualTo(test);
    assertThat(loop.exits()).containsExactly(done);
    // end snippet
  }
}
