package dev.irdl.passes.toy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;

/** Writes and compares IR of the toy dialect. */
public final class Programs {
  private static final IrParser PARSER =
      IrParser.of(Context.of(Toy.dialect()).allowingUnregistered()).withoutImplicitModule();

  private Programs() {}

  /** Returns a {@code toy.unit} of some functions, whose first line is the file's. */
  public static Operation unit(String functions) {
    return PARSER.parse(Source.of("in", "toy.unit { " + functions + "\n}"));
  }

  /** Returns a unit with one function of {@code %x} and {@code %y}, whose body starts on line 2. */
  public static Operation function(String body) {
    return unit("toy.def @f : (i64, i64) -> (i64) { ^entry(%x: i64, %y: i64):\n" + body + "}");
  }

  /** Asserts that IR is valid, and prints as other IR does. */
  public static void assertSame(Operation actual, Operation expected) {
    actual.verify();
    assertThat(actual.toString()).isEqualTo(expected.toString());
  }
}
