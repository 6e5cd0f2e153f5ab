package dev.irdl.builtin;

import static dev.irdl.builtin.Texts.PARSER;
import static dev.irdl.builtin.Texts.holding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Attribute;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrPrinter;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrinterOptionsTest {
  private static final IrPrinter PRINTER = IrPrinter.standard();

  private static final String LOCATED =
      """
      module {
        "x.op"() {a = affine_map<(i) -> (i)>} : () -> () loc("name"("a.c":1:2))
      } loc(unknown)
      """;

  @Test
  void locationsAreDefinedAfterTheOps() {
    assertThat(PRINTER.withLocations().print(PARSER.parse(LOCATED)))
        .isEqualTo(
            """
            #map = affine_map<(d0) -> (d0)>
            module {
              "x.op"() {a = #map} : () -> () loc(#loc2)
            } loc(#loc)
            #loc = loc(unknown)
            #loc1 = loc("a.c":1:2)
            #loc2 = loc("name"(#loc1))
            """);
  }

  @Test
  void localScopeUsesNoAliases() {
    assertThat(PRINTER.withLocalScope().withLocations().print(PARSER.parse(LOCATED)))
        .isEqualToIgnoringNewLines(LOCATED.replace("(i)", "(d0)"));
  }

  @Test
  void onlyLargeDataThatIsNoSplatIsElided() {
    Attribute constants =
        PARSER.parseAttribute(
            "[dense<[1, 2]> : tensor<2xi8>, dense<[1, 2, 3]> : tensor<3xi8>, dense<1> : tensor<9xi8>]");
    assertThat(PRINTER.elidingElementsAbove(2).print(constants))
        .isEqualTo(
            "[dense<[1, 2]> : tensor<2xi8>, dense_resource<__elided__> : tensor<3xi8>, dense<1> : tensor<9xi8>]");
  }

  @Test
  void valuesCanKeepTheirNames() {
    Operation module = PARSER.parse("%flag = unrealized_conversion_cast to i1");
    assertThat(PRINTER.withValueNames().print(module)).contains("%flag = ");
    assertThat(PRINTER.withGenericForm().print(module))
        .contains("%0 = \"builtin.unrealized_conversion_cast\"()");
  }

  @Test
  void opaqueBodiesKeepTheMeaningOfWhatTheyName() {
    Operation module =
        PARSER.parse(
            "#map = affine_map<(i) -> (i)>\n#size = 4\n"
                + holding("#x.tile<#map, #size, dense_resource<blob>>")
                + "{-# dialect_resources: {builtin: {blob: \"0x0100000007\"}} #-}");
    assertThat(PRINTER.print(module))
        .contains(
            "#map = affine_map<(d0) -> (d0)>",
            "#x.tile<#map, 4 : i64, dense_resource<blob>>",
            "0x0100000007");
    assertThat(PRINTER.withLocalScope().print(module))
        .contains("#x.tile<affine_map<(d0) -> (d0)>, 4 : i64, dense_resource<blob>>");
    assertThat(PRINTER.omittedData(module, List.of())).isEmpty();
    assertThat(PRINTER.withLocalScope().omittedData(module, List.of()))
        .containsExactly("the resource 'blob'");
  }

  @Test
  void anOpaqueBodyMayNameAnAliasThatIsDefinedLater() {
    Operation module =
        PARSER.parse(
            holding("#x.a<#outer, #place, #free>")
                + "\n!t = i8\n#outer = [!t, #x.b<#last>]\n#file = loc(\"f\":1:2)\n"
                + "#place = loc(\"n\"(#file))\n#last = 7");
    assertThat(PRINTER.withLocalScope().print(module))
        .contains("#x.a<[i8, #x.b<7 : i64>], loc(\"n\"(\"f\":1:2)), #free>");
    assertThatThrownBy(() -> PARSER.parse("#a = #x.b<#a>"))
        .hasMessageContaining("1:11: error: the alias #a is defined in terms of itself");
  }

  @Test
  void resourcesOfOneNameAreKeptApart() {
    String text =
        holding("dense_resource<w> : tensor<1xi8>")
            + "{-# dialect_resources: {builtin: {w: \"0x01000000%s\"}} #-}";
    ModuleOp both = (ModuleOp) PARSER.parse(text.formatted("0A"));
    Operation other = ((ModuleOp) PARSER.parse(text.formatted("0B"))).block().getFirst();
    both.block().append(other.clone());
    assertThat(PRINTER.print(both)).contains("w: \"0x010000000A\"", "w_1: \"0x010000000B\"");
  }
}
