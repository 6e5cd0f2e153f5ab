package dev.irdl.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.assembly.DefaultDialect;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.signature.Signature;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Syntaxes and names that no shipped dialect has. */
class HandWrittenSyntaxTest {
  /** A region if there is one, whose first op is changed as soon as it has been read. */
  private record Syntax(Consumer<Operation> change) implements OpSyntax {
    @Override
    public Operation parse(OpDefinition definition, OpParser parser) {
      List<Region> regions = parser.at("{") ? List.of(parser.region(List.of())) : List.of();
      regions.forEach(region -> change.accept(region.getEntry().getFirst()));
      return OperationState.of(definition).regions(regions).create();
    }

    @Override
    public void print(Operation op, OpPrinter printer) {
      op.getRegions().forEach(region -> printer.print(' ').region(region));
    }
  }

  private static Operation parse(String text, Consumer<Operation> change) {
    List<OpDefinition> ops =
        List.of("t.scope", "t.leaf", "t.2d", "t.loc").stream()
            .map(
                name ->
                    OpDefinition.builder(name, Signature.builder().build())
                        .trait(new Syntax(change))
                        .trait(new DefaultDialect.Rule("t"))
                        .build())
            .toList();
    return IrParser.of(Context.of(Dialect.of("t", ops, List.of())))
        .withoutImplicitModule()
        .withoutVerification()
        .parse(text);
  }

  private static final String TWICE =
      "t.scope {\nleaf\nscope {\nleaf\n}\nscope {\nleaf\n}\nleaf\n}";

  @Test
  void aChangeToAnOpDoesNotSpreadToLaterLinesLikeIt() {
    Operation root = parse(TWICE, op -> op.setAttribute("first", UnitAttr.VALUE));
    assertThat(root.getRegion(0).getEntry().getLast().getAttribute("first")).isEmpty();
  }

  @Test
  void aLineLikeThatOfAnErasedOpIsRead() {
    assertThat(Walk.preOrder(parse(TWICE, Operation::erase)))
        .extracting(Operation::getName)
        .containsExactly("t.scope", "t.scope", "t.scope", "t.leaf");
  }

  @Test
  void aNameKeepsItsPrefixIfItCouldNotBeReadWithout() {
    String text = "t.scope {\n  leaf\n  t.loc\n  t.2d\n}\n";
    assertThat(IrPrinter.standard().assumingValid().print(parse(text, op -> {}))).isEqualTo(text);
  }
}
