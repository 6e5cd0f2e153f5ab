package dev.irdl.spi.storage;

import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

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

  // Made once, so that parsing and printing a case intern nothing.
  final StringAttr[] keywords;
  private final IntegerAttr[] numbers;
  private final boolean isQuoted;

  /** Creates the storage of these cases as integers of a width. */
  public EnumStorage(int width, List<Entry<T>> entries) {
    this(IntegerType.of(width), entries, false);
  }

  private EnumStorage(Type type, List<Entry<T>> entries, boolean isQuoted) {
    this.isQuoted = isQuoted;
    this.type = type;
    this.entries = List.copyOf(entries);
    this.keywords = new StringAttr[entries.size()];
    this.numbers = new IntegerAttr[entries.size()];
    for (int i = 0; i < keywords.length; i++) {
      keywords[i] = StringAttr.of(entries.get(i).keyword());
      numbers[i] = IntegerAttr.of(entries.get(i).number(), type);
    }
  }

  /** Returns the storage of an enum by ordinal, with its names in lower case as the keywords. */
  public static <E extends Enum<E>> EnumStorage<E> of(Class<E> type) {
    List<Entry<E>> entries = new ArrayList<>();
    for (E constant : type.getEnumConstants()) {
      entries.add(new Entry<>(constant, constant.name().toLowerCase(Locale.ROOT), entries.size()));
    }
    return new EnumStorage<>(64, entries);
  }

  /**
   * Returns the storage of an enum's constants, which it puts in the order of their declaration.
   */
  public static <E extends Enum<E>> EnumStorage<E> of(int width, List<Entry<E>> entries) {
    Map<E, Entry<E>> sorted = new TreeMap<>();
    for (Entry<E> entry : entries) {
      sorted.put(entry.constant(), entry);
    }
    return new EnumStorage<>(width, List.copyOf(sorted.values()));
  }

  /** Returns the cases. */
  public List<Entry<T>> entries() {
    return entries;
  }

  /** Returns this storage, but with each case written as a string. */
  public EnumStorage<T> quoted() {
    return new EnumStorage<>(type, entries, true);
  }

  /**
   * Returns the storage of sets of these cases, whose numbers must be single bits.
   *
   * @param separator what is written between flags
   * @param none the keyword of the empty set
   * @param all the keyword of the full set, or the empty string if it has none
   */
  public FlagStorage<T> flags(String separator, String none, String all) {
    FlagStorage<T> flags = new FlagStorage<>(this, separator, none, List.of(), false);
    return all.isEmpty() || entries.isEmpty() ? flags : flags.withGroupOfAll(all);
  }

  @Override
  public Constraint constraint() {
    return this;
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return find(attribute) >= 0;
  }

  @Override
  public Constraint widened() {
    return Constraint.anyOf((Object[]) numbers);
  }

  @Override
  public String describe() {
    return entries.stream()
        .map(entry -> entry.number() + " (" + entry.keyword() + ")")
        .collect(joining(", ", "an " + type + " among ", ""));
  }

  private int find(Attribute stored) {
    int index = numbers.length - 1;
    while (index >= 0 && !numbers[index].equals(stored)) {
      index--;
    }
    return index;
  }

  private int indexOfStored(Attribute stored) {
    int index = find(stored);
    if (index < 0) {
      throw new InvalidIrException(stored + " is not " + describe());
    }
    return index;
  }

  int indexOf(T constant) {
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).constant().equals(constant)) {
        return i;
      }
    }
    throw new InvalidIrException(constant + " is not one of " + keywords());
  }

  /** Reads a case, bare or in quotes, and returns its index, or -1 if none is next. */
  private int accept(AttrParser parser) {
    int start = parser.position();
    StringAttr quoted = parser.peek() == TokenKind.STRING ? parser.string() : null;
    for (int i = 0; i < keywords.length; i++) {
      if (quoted != null
          ? quoted.equals(keywords[i])
          : !isQuoted && parser.accept(entries.get(i).keyword())) {
        return i;
      }
    }
    parser.moveTo(start);
    return -1;
  }

  String keywords() {
    return entries.stream().map(Entry::keyword).collect(joining(", "));
  }

  @Override
  public Attribute encode(T value) {
    return numbers[indexOf(value)];
  }

  @Override
  public T decode(Attribute attribute) {
    return entries.get(indexOfStored(attribute)).constant();
  }

  @Override
  public Attribute parse(AttrParser parser) {
    int index = accept(parser);
    if (index < 0) {
      throw parser.expected((isQuoted ? "a string with one of " : "one of ") + keywords());
    }
    return numbers[index];
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    StringAttr keyword = keywords[indexOfStored(attribute)];
    if (isQuoted) {
      printer.string(keyword);
    } else {
      printer.keywordOrString(keyword);
    }
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.KEYWORD;
  }

  @Override
  public boolean isNext(AttrParser parser) {
    int start = parser.position();
    boolean found = accept(parser) >= 0;
    parser.moveTo(start);
    return found;
  }
}
