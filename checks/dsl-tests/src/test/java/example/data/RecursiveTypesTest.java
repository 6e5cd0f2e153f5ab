package example.data;

import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecursiveTypesTest {
  private static final IrParser PARSER = IrParser.of(Context.of(Data.dialect()));
  private static final String NODE =
      "!data.struct<\"node\"(i32, !data.pointer<!data.struct<\"node\">>)>";

  private static StructType struct(String name, Type... fields) {
    return Data.structType(name, Optional.of(List.of(fields)));
  }

  private static Type pointerTo(String name) {
    return Data.pointerType(Data.structType(name));
  }

  private static StructType pointee(StructType struct, int field) {
    return (StructType) ((PointerType) struct.fields().orElseThrow().get(field)).pointee();
  }

  @Test
  void aListsStructHoldsAPointerToItself() {
    StructType node = struct("node", I32, pointerTo("node"));
    assertThat(node).hasToString(NODE).isSameAs(PARSER.parseType(NODE)).isSameAs(pointee(node, 1));
    assertThat(struct("node", I32, Data.pointerType(node))).isSameAs(node);
  }

  @Test
  void aCycleIsTheSameFromWhicheverMemberItWasBuilt() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      int[][] edges = new int[4][];
      Arrays.setAll(edges, i -> random.ints(2, 0, edges.length).toArray());
      for (int start = 0; start < edges.length; start++) {
        StructType whole = spell(start, edges, Set.of());
        for (int field = 0; field < 2; field++) {
          assertThat(pointee(whole, field)).isSameAs(spell(edges[start][field], edges, Set.of()));
        }
        assertThat(PARSER.parseType(whole.toString())).isSameAs(whole);
      }
    }
  }

  private static StructType spell(int node, int[][] edges, Set<Integer> around) {
    if (around.contains(node)) {
      return Data.structType("s" + node);
    }
    Set<Integer> inside = new HashSet<>(around);
    inside.add(node);
    return struct(
        "s" + node,
        Arrays.stream(edges[node])
            .mapToObj(next -> Data.pointerType(spell(next, edges, inside)))
            .toArray(Type[]::new));
  }

  @Test
  void aReplacementReachesEveryLevel() {
    Type wide = PARSER.parseType(NODE).replace(IntegerType.class, type -> I64);
    assertThat(wide).isSameAs(struct("node", I64, pointerTo("node")));
  }

  @Test
  void twoBodiesInOneTypeAreAnError() {
    assertThatThrownBy(() -> struct("node", I32, Data.pointerType(struct("node", I64))))
        .hasMessageContaining("gives the name \"node\" two bodies");
  }

  @Test
  void twoBodiesInOneModuleAreAnErrorButNotInTwo() {
    String first = "%0 = data.null : !data.pointer<" + NODE + ">\n";
    String second = "%1 = data.null : !data.pointer<" + NODE.replace("i32", "i64") + ">\n";
    assertThat(List.of(PARSER.parse(first), PARSER.parse(second)))
        .extracting(Operation::toString)
        .doesNotHaveDuplicates();
    assertThatThrownBy(() -> PARSER.parse(first + second))
        .hasMessageContaining(":2:6: error: 'data.null' gives the name \"node\" two bodies");
  }

  @Test
  void aReferenceOutsideItsBodyIsAnError() {
    assertThatThrownBy(() -> Data.nullBuilder(pointerTo("node")).build().verify())
        .hasMessageContaining("has !data.struct<\"node\"> outside the body of that name");
  }
}
