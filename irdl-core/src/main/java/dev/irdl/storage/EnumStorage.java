package dev.irdl.storage;

import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stores one of several cases as an integer, which formats write as the case's keyword.
 *
 * @param <T> the Java type of the cases
 */
public final class EnumStorage<T> implements Storage<T>, Constraint {
  /**
   * One case.
   *
   * @param <T> the Java type of the cases
   * @param constant its Java value
   * @param keyword how it is written
   * @param number how it is stored
   */
  public record Entry<T>(T constant, String keyword, long number) {}

  final Type type;
  final List<Entry<T>> entries;

  /** Creates the storage of these cases as integers of a width. */
  public EnumStorage(int width, List<Entry<T>> entries) {
    this.type = IntegerType.of(width);
    this.entries = List.copyOf(entries);
  }

  /** Returns the storage of an enum by ordinal, with its names in lower case as the keywords. */
  public static <E extends Enum<E>> EnumStorage<E> of(Class<E> type) {
    List<Entry<E>> entries = new ArrayList<>();
    for (E constant : type.getEnumConstants()) {
      entries.add(new Entry<>(constant, constant.name().toLowerCase(Locale.ROOT), entries.size()));
    }
    return new EnumStorage<>(64, entries);
  }

  /** Returns the cases. */
  public List<Entry<T>> entries() {
    return entries;
  }

  /**
   * Returns the storage of sets of these cases, whose numbers must be single bits.
   *
   * @param separator what is written between flags
   * @param none the keyword of the empty set
   * @param all the keyword of the full set, or the empty string if it has none
   */
  public Storage<Set<T>> flags(String separator, String none, String all) {
    return new FlagStorage<>(this, separator, none, all);
  }

  @Override
  public Constraint constraint() {
    return this;
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return attribute instanceof IntegerAttr integer
        && integer.type().equals(type)
        && find(integer) != null;
  }

  @Override
  public String describe() {
    return entries.stream()
        .map(entry -> entry.number() + " (" + entry.keyword() + ")")
        .collect(joining(", ", "an " + type + " among ", ""));
  }

  private @Nullable Entry<T> find(IntegerAttr stored) {
    int spare = Math.max(64 - stored.width(), 0);
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).number() << spare == stored.longValue() << spare) {
        return entries.get(i);
      }
    }
    return null;
  }

  Entry<T> entryOf(T constant) {
    for (Entry<T> entry : entries) {
      if (entry.constant().equals(constant)) {
        return entry;
      }
    }
    throw new IllegalArgumentException(constant + " is not one of " + keywords());
  }

  /** Reads a case, bare or in quotes, if one is next. */
  @Nullable Entry<T> accept(AttrParser parser) {
    int start = parser.position();
    String quoted = parser.peek() == TokenKind.STRING ? parser.string().value() : null;
    for (int i = 0; i < entries.size(); i++) {
      Entry<T> entry = entries.get(i);
      if (quoted != null ? quoted.equals(entry.keyword()) : parser.accept(entry.keyword())) {
        return entry;
      }
    }
    parser.moveTo(start);
    return null;
  }

  String keywords() {
    return entries.stream().map(Entry::keyword).collect(joining(", "));
  }

  @Override
  public Attribute encode(T value) {
    return IntegerAttr.of(entryOf(value).number(), type);
  }

  @Override
  public T decode(Attribute attribute) {
    return entryOf((IntegerAttr) attribute).constant();
  }

  private Entry<T> entryOf(IntegerAttr stored) {
    Entry<T> entry = find(stored);
    if (entry == null) {
      throw new IllegalArgumentException(stored + " is not " + describe());
    }
    return entry;
  }

  @Override
  public Attribute parse(AttrParser parser) {
    Entry<T> entry = accept(parser);
    if (entry == null) {
      throw parser.expected("one of " + keywords());
    }
    return IntegerAttr.of(entry.number(), type);
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    printer.keywordOrString(StringAttr.of(entryOf((IntegerAttr) attribute).keyword()));
  }

  @Override
  public boolean isNext(AttrParser parser) {
    int start = parser.position();
    boolean found = accept(parser) != null;
    parser.moveTo(start);
    return found;
  }
}
