package example.wide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.text.IrParser;
import example.wide.parts.BoxType;
import example.wide.parts.MayWrap;
import example.wide.parts.NoteAttr;
import example.wide.parts.Order;
import example.wide.parts.Wrap;
import java.util.List;
import org.junit.jupiter.api.Test;

class WideDialectTest {
  private final IrParser parser = IrParser.of(Context.of(Wide.dialect()).allowingUnregistered());

  private Operation pack(String text) {
    Operation module = parser.parse("%0 = \"x.y\"() : () -> i8\n%1 = " + text);
    return module.getRegion(0).getEntry().getLast();
  }

  @Test
  void anInterfaceGivesItsMembersToAnOp() {
    assertThat(pack("wide.pack %0 wrap nuw : i8 to i8").as(MayWrap.class).orElseThrow().wrap())
        .containsExactly(Wrap.NUW);
  }

  @Test
  void aDefaultForBuildersBindsNobodyElse() {
    Value value = new Block(List.of(Types.I8)).getArgument(0);
    assertThat(Wide.packBuilder(value).build().box().getType()).isEqualTo(Wide.boxType(Types.I8));
    assertThat(pack("wide.pack %0 : i8 to f32").getResultTypes()).containsExactly(Types.F32);
  }

  @Test
  void aNativePropertyIsNotItsNamesakeInTheDictionary() {
    for (String text :
        List.of(
            "wide.pack %0 {wrap = 1 : i32} : i8 to i8",
            "\"wide.pack\"(%0) {wrap = 1 : i32} : (i8) -> i8")) {
      Operation op = pack(text);
      assertThat(op.as(MayWrap.class).orElseThrow().wrap()).isEmpty();
      assertThat(op.clone().getAttributes()).hasToString("{wrap = 1 : i32}");
    }
  }

  @Test
  void aNativeEnumIsANumberThatMayBeGivenAsItsAttribute() {
    assertThat(
            pack("\"wide.pack\"(%0) <{wrap = #wide.wrap<nsw, nuw>}> : (i8) -> i8").getProperties())
        .hasToString("{wrap = 3 : i32}");
  }

  @Test
  void anAttributeWithManyOptionalParametersHasABuilder() {
    NoteAttr note =
        Wide.noteAttrBuilder("a")
            .order(Order.Down)
            .about(List.of(Types.I1, Types.I8))
            .size(-1)
            .build();
    String text =
        "#wide.note<text = \"a\", order = \"Down\", about = i1, i8, size = 18446744073709551615>";
    assertThat(note).hasToString(text).isEqualTo(parser.parseAttribute(text));
    assertThat(note.size()).isEqualTo(-1);
    assertThat(note.aliasName()).contains("note");
    assertThatThrownBy(() -> parser.parseAttribute("#wide.note<text = \"a\", order = Down>"))
        .hasMessageContaining("a string with one of Up, Down");
  }

  @Test
  void aNestedTypeMayGoWithoutItsPrefix() {
    assertThat(parser.parseType("!wide.box<!wide.box<box<!x.box>>>"))
        .hasToString("!wide.box<box<box<!x.box>>>");
  }

  @Test
  void pureSyntaxRunsOnceForTextThatRepeats() {
    int before = BoxType.READS.get();
    assertThat(
            parser.parseAttribute("[!wide.box<i8>, !wide.box<i8>, !wide.box<i16>]").getParameters())
        .containsExactly(Wide.boxType(Types.I8), Wide.boxType(Types.I8), Wide.boxType(Types.I16));
    assertThat(BoxType.READS.get() - before).isEqualTo(2);
  }
}
