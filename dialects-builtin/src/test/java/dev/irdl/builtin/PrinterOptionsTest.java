package dev.irdl.builtin;

import static dev.irdl.builtin.Texts.PARSER;
import static dev.irdl.builtin.Texts.holding;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Attribute;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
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
  void opaqueBodiesCanBeWrittenAsReadAndWhatIsLostIsReported() {
    Operation module =
        PARSER.parse(
            "#map = affine_map<(i) -> (i)>\n#size = 4\n"
                + holding("[#map, #x.tile<#map, #size, dense_resource<blob>>]")
                + "{-# dialect_resources: {builtin: {blob: \"0x0100000007\"}} #-}");
    List<String> dropped = new ArrayList<>();
    assertThat(PRINTER.droppingOpaqueAliases(dropped::add).print(module))
        .contains("#x.tile<#map, #size, dense_resource<blob>>")
        .doesNotContain("#size =", "0x0100000007");
    assertThat(dropped).containsExactly("#size", "dense_resource<blob>");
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
