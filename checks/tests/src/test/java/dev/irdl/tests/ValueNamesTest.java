package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Whatever values are called, the text tells them apart. */
class ValueNamesTest {
  private static final IrParser PARSER = IrParser.of(Context.discover().allowingUnregistered());
  private static final IrPrinter PLAIN = IrPrinter.standard();
  private static final IrPrinter NAMING = PLAIN.withValueNames();

  /** Has suggested names, groups, sibling regions, later blocks and arguments ahead of a region. */
  private static final String PROGRAM =
      """
      func.func @f(%n: index, %x: i32) {
        %a = arith.constant 1 : index
        %b = arith.constant 1 : index
        %g:3 = "x.three"(%a) : (index) -> (i32, i32, i32)
        %sum, %carry = arith.addui_extended %g#2, %x : i32, i1
        %r = scf.for %i = %a to %n step %b iter_args(%v = %sum) -> (i32) {
          %c = arith.constant 1 : index
          "x.two"(%c, %g#1) ({
          ^entry(%p: i32, %q: i32):
            %d = arith.constant 1 : index
            "x.jump"(%p, %q, %d, %i, %c, %a, %n)[^next] : (i32, i32, index, index, index, index, index) -> ()
          ^next(%s: i32):
            "x.end"(%s, %v, %x, %g#0) : (i32, i32, i32, i32) -> ()
          }, {
          ^entry(%p: i32):
            %d = arith.constant 1 : index
            "x.end"(%p, %d, %b, %v, %carry) : (i32, index, index, i32, i1) -> ()
          }) : (index, i32) -> ()
          scf.yield %v : i32
        }
        "x.use"(%r, %a, %b) : (i32, index, index) -> ()
        return
      }
      """;

  @Provide
  Arbitrary<List<String>> names() {
    return Arbitraries.of(
            "", "", "", "", "arg", "arg0", "arg1", "arg2", "arg3", "arg5", "arg01", "arg1_0", "c1",
            "c1_0", "c1_1", "c1_2", "c1_0_1", "c1 0", "0", "_0", "_", "__0", "-1", "sum", "é",
            "a#1")
        .list()
        .ofSize(20);
  }

  private static Operation programWith(List<String> names) {
    Operation module = PARSER.parse(PROGRAM);
    List<Value> values = new ArrayList<>();
    for (Operation op : Walk.preOrder(module)) {
      values.addAll(op.getResults());
      op.getRegions().forEach(region -> region.forEach(each -> values.addAll(each.getArguments())));
    }
    for (int i = 0; i < values.size(); i++) {
      values.get(i).setName(names.get(i));
    }
    return module;
  }

  private static Operation find(Operation root, String name) {
    return Walk.preOrder(root).stream()
        .filter(op -> op.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static String unindented(String text) {
    return text.replaceAll("(?m)^ +", "");
  }

  @Property(tries = 300, seed = "1")
  void theTextReadsBackAsTheSameProgram(@ForAll("names") List<String> names) {
    Operation module = programWith(names);
    for (IrPrinter printer : List.of(NAMING, NAMING.withGenericForm())) {
      String text = printer.print(module);
      assertThat(PARSER.parse(text).isEquivalentTo(module)).as(text).isTrue();
    }
  }

  @Property(tries = 30, seed = "2")
  void aPartHasTheNamesThatItHasInTheWhole(@ForAll("names") List<String> names) {
    Operation module = programWith(names);
    for (IrPrinter printer :
        List.of(PLAIN, PLAIN.withGenericForm(), NAMING, NAMING.withGenericForm())) {
      Operation two = find(module, "x.two");
      assertThat(unindented(printer.print(module)))
          .contains(unindented(printer.print(find(module, "scf.for"))))
          .contains(unindented(printer.print(find(module, "x.jump"))))
          .contains(unindented(printer.print(two)))
          .contains(unindented(printer.print(two.getRegion(0).getEntry().getNext())))
          .contains(unindented(printer.print(two.getRegion(1).getEntry())));
    }
  }

  @Test
  void aNamedResultStartsAGroup() {
    Operation module = PARSER.withoutValueNames().parse(PROGRAM);
    find(module, "x.three").getResult(1).setName("rest");
    assertThat(NAMING.print(module))
        .contains("%0, %rest:2 = \"x.three\"", "addui_extended %rest#1, %arg1");
  }

  @Test
  void aValueThatIsOutOfSightKeepsItsName() {
    Operation holder =
        PARSER
            .withoutImplicitModule()
            .parse(
                """
                "x.two"() ({ ^entry(%p: i32): "x.first"(%p) : (i32) -> () },
                           { ^entry(%q: i32): "x.second"(%q) : (i32) -> () }) : () -> ()
                """);
    find(holder, "x.first").setOperand(0, holder.getRegion(1).getEntry().getArgument(0));
    find(holder, "x.second").setOperand(0, holder.getRegion(0).getEntry().getArgument(0));
    assertThat(unindented(holder.toString()))
        .contains("(%arg1: i32):\n\"x.first\"(%arg0)", "(%arg0: i32):\n\"x.second\"(%arg1)");
  }

  @Test
  void anOpInARegionThatHasNoOwnerYetSeesItsValues() {
    Block block = new Region(new Block(List.of(Types.I32))).getEntry();
    Operation use =
        block.append(
            OperationState.of(OpDefinition.unregistered("x.use"))
                .operands(block.getArguments())
                .create());
    assertThat(use).hasToString("\"x.use\"(%arg0) : (i32) -> ()");
  }

  @Test
  void valuesThatAreOutOfScopeKeepTheirNames() {
    Operation module =
        IrParser.of(Context.discover().allowingUnregistered())
            .parse(
                """
                "x.a"() ({
                ^bb0(%a: i1):
                  %b:2 = "x.b"() : () -> (i1, i1)
                }) : () -> ()
                "x.c"() : () -> ()
                """);
    Block inner = module.getRegion(0).getEntry().getFirst().getRegion(0).getEntry();
    Value second = inner.getFirst().getResult(1);
    module
        .getRegion(0)
        .getEntry()
        .getLast()
        .replaceOperands(List.of(second, inner.getArgument(0), second));
    assertThat(module.toString()).contains("%0:2 = \"x.b\"", "\"x.c\"(%0#1, %arg0, %0#1)");
  }
}
