package example.vec;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.IntegerType;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the code of docs/dialects.md, and sees that the page shows what it gives. */
final class TutorialTest {
  private static final IrParser PARSER =
      IrParser.of(Context.of(Builtin.dialect(), Vec.dialect()).allowingUnregistered());

  private static String page() throws IOException {
    return Files.readString(Path.of("../../docs/dialects.md")).replace("\r\n", "\n");
  }

  @Test
  void constraints() {
    // snippet: constraints
    Constraint lane = Constraint.anyOf(IntegerType.class, F32);
    assertThat(lane.matches(I32)).isTrue();

    VarConstraint t = Constraint.var("T", lane);
    Bindings bindings = new Bindings();
    t.verify("lhs", I32, bindings);
    assertThat(bindings.get(t)).contains(I32);
    assertThatThrownBy(() -> t.verify("rhs", I64, bindings))
        .hasMessage("rhs must be i32 (as T is), but is i64");
    // end snippet
  }

  @Test
  void types() {
    // snippet: types
    PackType pair = Vec.packType(2, I32);
    assertThat(pair).isSameAs(Vec.pairOf(I32)).hasToString("!vec.pack<2 x i32>");
    assertThatThrownBy(() -> Vec.packType(33, I32))
        .hasMessage("'!vec.pack' parameter 'size' must be from 0 to 32, but is 33 : i64");
    // end snippet
  }

  @Test
  void ops() throws IOException {
    Operation module = PARSER.parse("\"my.inputs\"() : () -> (!vec.pack<2 x i32>, index, i1)");
    Block block = module.getRegion(0).getEntry();
    Value pair = block.getFirst().getResult(0);
    Value index = block.getFirst().getResult(1);
    Value flag = block.getFirst().getResult(2);

    // snippet: ops
    IrBuilder b = IrBuilder.atEnd(block);
    Value four = Vec.append(b, pair, pair);
    AddOp add = Vec.addBuilder(four, four).overflow(Overflow.SATURATE).insert(b);

    EachOp each = Vec.each(b, add.sum());
    b.moveToStart(each.body().getEntry());
    Vec.get(b, four, 3);

    b.moveAfter(each);
    StoreOp store = Vec.storeBuilder(add.sum(), List.of()).enabled(flag).align(16).insert(b);
    store.setIndices(List.of(index, index));
    // end snippet

    assertThatOp(module)
        .roundTrips(Context.of(Builtin.dialect(), Vec.dialect()).allowingUnregistered());
    assertThat(page()).contains("```mlir\n" + module + "\n```");
  }

  @Test
  void errors() throws IOException {
    String page = page();
    Source source =
        Source.of(
            "bad.mlir",
            """
        %0 = "my.input"() : () -> !vec.pack<2 x f32>
        %1 = vec.get %0[2] : <2 x f32>"""
                .getBytes(java.nio.charset.StandardCharsets.UTF_8));
    assertThatThrownBy(() -> PARSER.parse(source))
        .satisfies(error -> assertThat(page).contains("```text\n" + error.getMessage() + "\n```"));
  }
}
