package dev.irdl.builtin;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Match;
import dev.irdl.syntax.Slot;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list of indices, each a constant or a value, written {@code [%i, 4]}.
 *
 * <p>An op stores one as two members: a list of numbers, in which {@link ShapedType#DYNAMIC} stands
 * for each value, and the values. A dialect that names this class among its directives can write
 * {@code custom<IndexList>($values, $constants)} in its formats.
 *
 * @param constants a number for each entry
 * @param values a value for each number that is {@link ShapedType#DYNAMIC}
 */
public record IndexList(List<Long> constants, List<Value> values) {
  /**
   * One index.
   *
   * @param constant the number, or {@link ShapedType#DYNAMIC} if there is a value
   * @param value the value, or null for a constant
   */
  public record Entry(long constant, @Nullable Value value) {
    /** Returns a constant entry. */
    public static Entry of(long constant) {
      return new Entry(constant, null);
    }

    /** Returns an entry that is known at run time. */
    public static Entry of(Value value) {
      return new Entry(ShapedType.DYNAMIC, value);
    }

    /** Returns the number, also where it is that of a constant op, or else {@code DYNAMIC}. */
    public long known() {
      return value == null ? constant : Match.integer(value).orElse(ShapedType.DYNAMIC);
    }
  }

  /** Joins the two members of an op. */
  public IndexList {
    verify(Verification.INSTANCE, "indices", constants, values);
    constants = List.copyOf(constants);
    values = List.copyOf(values);
  }

  /** Returns a list of constants. */
  public static IndexList of(long... constants) {
    return new IndexList(Arrays.stream(constants).boxed().toList(), List.of());
  }

  /** Returns a list of values. */
  public static IndexList of(Value first, Value... others) {
    return ofValues(Stream.concat(Stream.of(first), Stream.of(others)).toList());
  }

  /** Returns a list of these entries. */
  public static IndexList of(List<Entry> entries) {
    List<Long> constants = new ArrayList<>(entries.size());
    List<Value> values = new ArrayList<>();
    for (Entry entry : entries) {
      constants.add(entry.constant());
      if (entry.value() != null) {
        values.add(entry.value());
      }
    }
    return new IndexList(constants, values);
  }

  /** Returns a list of values. */
  public static IndexList ofValues(List<? extends Value> values) {
    return new IndexList(
        Collections.nCopies(values.size(), ShapedType.DYNAMIC), List.copyOf(values));
  }

  /** Returns a list that has one constant several times. */
  public static IndexList repeat(long constant, int count) {
    return new IndexList(Collections.nCopies(count, constant), List.of());
  }

  /** Returns this list with a constant at its end. */
  public IndexList and(long constant) {
    return and(Entry.of(constant));
  }

  /** Returns this list with a value at its end. */
  public IndexList and(Value value) {
    return and(Entry.of(value));
  }

  private IndexList and(Entry last) {
    return of(Stream.concat(entries().stream(), Stream.of(last)).toList());
  }

  /** Returns the number of entries. */
  public int size() {
    return constants.size();
  }

  /** Returns the entries. */
  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>(size());
    Iterator<Value> next = values.iterator();
    for (long constant : constants) {
      entries.add(constant == ShapedType.DYNAMIC ? Entry.of(next.next()) : Entry.of(constant));
    }
    return Collections.unmodifiableList(entries);
  }

  /** Returns this list with numbers in place of the values that are acceptable constants. */
  public IndexList withConstantsFolded(LongPredicate acceptable) {
    List<Entry> folded = new ArrayList<>(size());
    for (Entry entry : entries()) {
      long known = entry.known();
      folded.add(known != ShapedType.DYNAMIC && acceptable.test(known) ? Entry.of(known) : entry);
    }
    return of(folded);
  }

  /** Checks that the two members of an op agree. The name is a plural, such as "offsets". */
  public static void verify(
      Verification check, String name, List<Long> constants, List<? extends Value> values) {
    int dynamic = Collections.frequency(constants, ShapedType.DYNAMIC);
    if (dynamic != values.size()) {
      throw check.error("has %s dynamic %s, but %s values for them", dynamic, name, values.size());
    }
  }

  /** Reads a list in square brackets. */
  @Parse("IndexList")
  public static void parse(
      OpParser parser, Slot<List<OperandRef>> values, Slot<List<Long>> constants) {
    List<OperandRef> operands = new ArrayList<>(4);
    constants.set(parse(parser, "[", "]", operands));
    values.set(operands);
  }

  /** Reads a list in brackets, returns its numbers and adds its operands to a list. */
  public static List<Long> parse(
      OpParser parser, String open, String close, List<OperandRef> operands) {
    return parser.list(open, close, () -> parseEntry(parser, operands));
  }

  private static long parseEntry(OpParser parser, List<OperandRef> operands) {
    if (parser.peek() == TokenKind.VALUE) {
      operands.add(parser.operand());
      return ShapedType.DYNAMIC;
    }
    if (parser.peek() != TokenKind.INTEGER && !parser.at("-")) {
      throw parser.expected("an integer or a value");
    }
    return parser.integer();
  }

  /** Writes a list in square brackets. */
  @Print("IndexList")
  public static void print(OpPrinter printer, List<Value> values, List<Long> constants) {
    print(printer, "[", "]", values, constants);
  }

  /** Writes a list in brackets. */
  public static void print(
      OpPrinter printer, String open, String close, List<Value> values, List<Long> constants) {
    printer.print(open);
    int next = 0;
    for (int i = 0; i < constants.size(); i++) {
      long constant = constants.get(i);
      printer.print(i == 0 ? "" : ", ");
      if (constant == ShapedType.DYNAMIC) {
        printer.print(values.get(next++));
      } else {
        printer.print(constant);
      }
    }
    printer.print(close);
  }
}
