package dev.irdl.ir;

import static dev.irdl.ir.Ops.find;
import static dev.irdl.ir.Ops.names;
import static dev.irdl.ir.Ops.op;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.UnitAttr;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CloneAndWalkTest {
  @Test
  void aCloneChangesWithoutItsOriginal() {
    Value first = Ops.op("first").getResult(0);
    Value second = Ops.op("second").getResult(0);
    Operation original = Ops.op("user", first);
    original.setAttribute("mark", UnitAttr.VALUE);
    Operation copy = original.clone();
    copy.removeAttribute("mark");
    first.replaceUsesIf(second, use -> use.getOwner().equals(copy));
    assertThat(copy.getAttribute("mark")).isEmpty();
    assertThat(copy.getOperands()).containsExactly(second);
    assertThat(original.getAttribute("mark")).contains(UnitAttr.VALUE);
    assertThat(original.getOperands()).containsExactly(first);
  }

  private static final String TEXT =
      """
      "t.root"() ({
        %0:2 = "t.def"() <{p = 1}> {a = "x"} : () -> (i32, i32)
        "t.outer"() ({
          "t.use"(%0#0, %1) : (i32, i32) -> ()
          %1 = "t.later"() : () -> i32
        }) : () -> ()
        "t.jump"()[^a, ^b] : () -> ()
      ^a:
        "t.back"()[^a] : () -> ()
      ^b:
        "t.end"() : () -> ()
      }) : () -> ()
      """;

  private final Operation root = parse(TEXT);

  private static Operation parse(String text) {
    return Ops.PARSER.withoutImplicitModule().parse(text);
  }

  @Test
  void aCloneSharesNothingWithItsOriginal() {
    Operation copy = root.clone();
    assertThat(copy.isEquivalentTo(root)).isTrue();
    assertThat(copy).hasToString(root.toString());
    assertThat(find(copy, "use").getOperand(1)).isSameAs(find(copy, "later").getResult(0));
    assertThat(find(copy, "back").getSuccessor(0)).isSameAs(find(copy, "back").getBlock());
    find(copy, "def").setAttribute("p", UnitAttr.VALUE);
    assertThat(root).hasToString(parse(TEXT).toString());
  }

  @Test
  void aMappingReplacesOutsideValuesAndRecordsInnerOnes() {
    Value other = op("other").getResult(0);
    Mapping mapping = new Mapping().put(find(root, "def").getResult(0), other);
    Operation copy = mapping.clone(find(root, "outer"));
    assertThat(find(copy, "use").getOperands())
        .containsExactly(other, mapping.get(find(root, "later").getResult(0)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "p = 1|p = 2",
        "\"x\"|\"y\"",
        "%0#0|%0#1",
        "[^a, ^b]|[^b, ^a]",
        "t.end|t.stop",
        "i32|i64"
      })
  void equivalenceSeesEachDifference(String from, String to) {
    assertThat(root.isEquivalentTo(parse(TEXT.replace(from, to)))).isFalse();
  }

  @Test
  void equivalenceIgnoresNamesAndLocations() {
    assertThat(root.isEquivalentTo(parse("\n" + TEXT.replace("%1", "%x")))).isTrue();
  }

  @Test
  void walksInEitherOrder() {
    assertThat(names(Walk.preOrder(root)))
        .containsExactly("root", "def", "outer", "use", "later", "jump", "back", "end");
    assertThat(names(Walk.postOrder(root)))
        .containsExactly("def", "use", "later", "outer", "jump", "back", "end", "root");
  }

  @Test
  void aWalkSkipsWhatItsVisitorErasesOrAdds() {
    List<Operation> seen = new ArrayList<>();
    root.walk(
        op -> {
          seen.add(op);
          if (op.getName().equals("t.def")) {
            find(root, "outer").erase();
            op("added").insertAfter(op);
          }
        });
    assertThat(names(seen)).containsExactly("root", "def", "jump", "back", "end");
  }

  @Test
  void resultsCanBeReplacedWithEachOther() {
    Operation def = find(root, "def");
    def.replaceAllUsesWith(List.of(def.getResult(1), def.getResult(0)));
    assertThat(find(root, "use").getOperand(0)).isSameAs(def.getResult(1));
  }

  @Test
  void splittingABlockMovesItsTail() {
    Block entry = root.getRegion(0).getEntry();
    Block tail = entry.splitBefore(find(root, "outer"));
    assertThat(names(entry)).containsExactly("def");
    assertThat(names(tail)).containsExactly("outer", "jump");
    assertThat(find(root, "end").getBlock().getPredecessors()).containsExactly(tail);
  }

  @Test
  void walksAndClonesFollowTheTextWhateverIsEmpty() {
    Random random = new Random(5);
    for (int i = 0; i < 300; i++) {
      List<Operation> inOrder = new ArrayList<>();
      Operation tree = randomTree(random, 3, inOrder);
      assertThat(Walk.preOrder(tree)).isEqualTo(inOrder);
      assertThat(tree.clone().isEquivalentTo(tree)).isTrue();
    }
  }

  private static Operation randomTree(Random random, int depth, List<Operation> inOrder) {
    List<Region> regions = Stream.generate(Region::new).limit(random.nextInt(depth + 1)).toList();
    Operation op = OperationState.of(OpDefinition.unregistered("t.node")).regions(regions).create();
    inOrder.add(op);
    for (Region region : regions) {
      for (int blocks = random.nextInt(3); blocks > 0; blocks--) {
        Block block = region.append(new Block());
        for (int ops = random.nextInt(3); ops > 0; ops--) {
          block.append(randomTree(random, depth - 1, inOrder));
        }
      }
    }
    return op;
  }

  @Test
  void aClonedBranchFollowsItsRegionOrItsMapping() {
    Region copy = new Mapping().clone(root.getRegion(0));
    assertThat(copy.getEntry().getSuccessors()).isEqualTo(copy.getBlocks().subList(1, 3));
    Operation jump = find(root, "jump");
    Block other = new Block();
    assertThat(new Mapping().put(jump.getSuccessor(0), other).clone(jump).getSuccessors())
        .containsExactly(other, jump.getSuccessor(1));
  }
}
