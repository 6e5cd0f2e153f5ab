package example.hooked;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is read or written among many lines like it is what would be read or written alone. */
class CachesTest {
  private static final IrParser PARSER =
      IrParser.of(Context.of(Hooked.dialect()).allowingUnregistered()).withoutVerification();
  private static final IrPrinter PRINTER = IrPrinter.standard().assumingValid();

  /** Each V stands for any value. */
  private static final List<String> LINES =
      List.of(
          "hooked.merge [V, V]",
          "hooked.peek V origin",
          "hooked.sink V",
          "hooked.stored 0",
          "\"x.plain\"(V, V) : (i32, i32) -> ()",
          "\"x.typed\"() {t = !hooked.ticket<0>} : () -> ()",
          "\"x.nested\"() {t = tuple<!hooked.ticket<0>>} : () -> ()",
          "\"x.arrow\"() {t = (!hooked.ticket<0>) -> ()} : () -> ()");

  private static Block parse(List<String> lines) {
    String text =
        "\"x.f\"() ({\n^entry(%v0: i32, %v1: i32):\n%v2 = hooked.named\n%v3 = hooked.named\n"
            + String.join("\n", lines)
            + "\n\"x.end\"() : () -> ()\n}) : () -> ()";
    return PARSER.withoutImplicitModule().parse(text).getRegion(0).getEntry();
  }

  private static List<String> randomLines(int seed) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      String line = LINES.get(random.nextInt(LINES.size()));
      while (line.contains("V")) {
        line = line.replaceFirst("V", "%v" + random.nextInt(4));
      }
      lines.add(line);
    }
    return lines;
  }

  /** Returns all that a line decides, with no hook run. */
  private static List<Object> content(Operation op) {
    return List.of(
        op.getName(),
        op.getOperands().stream().map(Value::getName).toList(),
        op.getProperties(),
        op.getAttributes());
  }

  @Test
  void aLineIsReadAsIfItStoodAlone() {
    for (int seed = 0; seed < 50; seed++) {
      List<String> lines = randomLines(seed);
      Definitions.TICKETS.set(0);
      List<Operation> together = parse(lines).getOperations();
      Definitions.TICKETS.set(0);
      for (int i = 0; i < lines.size(); i++) {
        Operation alone = parse(List.of(lines.get(i))).getOperations().get(2);
        assertThat(content(together.get(i + 2))).as(lines.get(i)).isEqualTo(content(alone));
      }
    }
  }

  @Test
  void anOpIsWrittenAsIfItStoodAlone() {
    for (int seed = 0; seed < 50; seed++) {
      Block block = parse(randomLines(seed));
      for (IrPrinter printer : List.of(PRINTER, PRINTER.withGenericForm())) {
        Definitions.TICKETS.set(0);
        List<String> together = printer.print(block).lines().skip(1).map(String::strip).toList();
        Definitions.TICKETS.set(0);
        assertThat(together).isEqualTo(block.getOperations().stream().map(printer::print).toList());
      }
    }
  }

  @Test
  void equalOperandsMergeAfterLinesWithDistinctOnes() {
    Block block =
        parse(
            List.of(
                "hooked.merge [%v0, %v1]", "hooked.merge [%v1, %v1]", "hooked.merge [%v0, %v1]"));
    assertThat(block.getOperations().subList(2, 5))
        .extracting(Operation::getOperandCount)
        .containsExactly(2, 1, 2);
  }

  @Test
  void eachOpIsAskedForItsResultName() {
    assertThat(PRINTER.print(parse(List.of("hooked.sink %v3"))))
        .contains("%dead = hooked.named", "%live = hooked.named");
  }

  @Test
  void eachLabelHasItsTypesRead() {
    Definitions.TICKETS.set(0);
    List<String> blocks =
        IntStream.range(0, 60)
            .mapToObj(i -> "^b" + i + "(%t" + i + ": !hooked.ticket<0>):\n\"x.end\"() : () -> ()")
            .toList();
    List<Block> read = parse(blocks).getRegion().getBlocks();
    assertThat(read.get(60).getArgumentTypes()).containsExactly(Hooked.ticketType(20));
  }
}
