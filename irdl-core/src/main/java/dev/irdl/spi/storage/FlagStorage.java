package dev.irdl.spi.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Stores a set of flags as the bits of an integer.
 *
 * @param <T> the Java type of the flags
 */
public final class FlagStorage<T> implements Storage<Set<T>>, Constraint {
  /** A keyword, and the bits that it stands for. */
  record Word(StringAttr keyword, String text, long bits) {
    Word(StringAttr keyword, long bits) {
      this(keyword, keyword.value(), bits);
    }
  }

  private final EnumStorage<T> cases;
  private final String separator;
  private final String none;
  private final boolean isQuoted;
  private final long allBits;

  /** In descending order of their bits, so that each comes before the groups within it. */
  private final List<Word> groups;

  /** The groups and then the flags, which is the order in which they are printed. */
  private final List<Word> words;

  FlagStorage(
      EnumStorage<T> cases, String separator, String none, List<Word> groups, boolean isQuoted) {
    this.cases = cases;
    this.separator = separator;
    this.none = none;
    this.groups = groups;
    this.isQuoted = isQuoted;
    this.words = new ArrayList<>(groups);
    long bits = 0;
    for (int i = 0; i < cases.keywords.length; i++) {
      words.add(new Word(cases.keywords[i], cases.entries.get(i).number()));
      bits |= cases.entries.get(i).number();
    }
    this.allBits = bits;
  }

  /**
   * Returns this storage with a keyword that stands for several flags together.
   *
   * @throws IllegalArgumentException if there are no flags
   */
  public FlagStorage<T> withGroup(String keyword, Set<T> flags) {
    if (flags.isEmpty()) {
      throw new IllegalArgumentException("the group '" + keyword + "' has no flags");
    }
    return with(new Word(StringAttr.of(keyword), bits(encode(flags))));
  }

  FlagStorage<T> withGroupOfAll(String keyword) {
    return with(new Word(StringAttr.of(keyword), allBits));
  }

  private FlagStorage<T> with(Word group) {
    int place = 0;
    while (place < groups.size()
        && Long.compareUnsigned(groups.get(place).bits(), group.bits()) >= 0) {
      place++;
    }
    List<Word> more = new ArrayList<>(groups);
    more.add(place, group);
    return new FlagStorage<>(cases, separator, none, more, isQuoted);
  }

  /** Returns this storage, but writing more than one keyword as a string: {@code "a|b"}. */
  public FlagStorage<T> quoted() {
    return new FlagStorage<>(cases, separator, none, groups, true);
  }

  /** Returns whether more than one keyword is written as a string. */
  public boolean isQuoted() {
    return isQuoted;
  }

  /** Returns the keywords of the empty set, the flags and the groups. */
  public List<String> keywords() {
    List<String> keywords = new ArrayList<>(List.of(none));
    for (int i = 0; i < words.size(); i++) {
      keywords.add(words.get((groups.size() + i) % words.size()).text());
    }
    return keywords;
  }

  private static long bits(Attribute attribute) {
    IntegerAttr integer = (IntegerAttr) attribute;
    return integer.longValue() & (-1L >>> (64 - integer.width()));
  }

  @Override
  public Constraint constraint() {
    return this;
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return attribute instanceof IntegerAttr integer
        && integer.type().equals(cases.type)
        && (bits(integer) & ~allBits) == 0;
  }

  @Override
  public Constraint widened() {
    return Constraint.base(IntegerAttr.class);
  }

  @Override
  public String describe() {
    return "an " + cases.type + " that holds the flags " + cases.keywords();
  }

  @Override
  public Attribute encode(Set<T> flags) {
    long bits = 0;
    for (T flag : flags) {
      bits |= cases.entries.get(cases.indexOf(flag)).number();
    }
    return IntegerAttr.wrapping(bits, cases.type);
  }

  @Override
  public Set<T> decode(Attribute attribute) {
    long bits = bits(attribute) & allBits;
    return bits == 0 ? Set.of() : new Flags(bits);
  }

  /** The flags of some bits, in the order of their declaration. */
  private final class Flags extends AbstractSet<T> {
    private final long bits;

    Flags(long bits) {
      this.bits = bits;
    }

    @Override
    public boolean contains(@Nullable Object flag) {
      for (int i = 0; i < cases.entries.size(); i++) {
        if (cases.entries.get(i).constant().equals(flag)) {
          return (bits & cases.entries.get(i).number()) != 0;
        }
      }
      return false;
    }

    @Override
    public Iterator<T> iterator() {
      return listed().iterator();
    }

    @Override
    public int size() {
      return listed().size();
    }

    private List<T> listed() {
      List<T> flags = new ArrayList<>();
      for (int i = 0; i < cases.entries.size(); i++) {
        if ((bits & cases.entries.get(i).number()) != 0) {
          flags.add(cases.entries.get(i).constant());
        }
      }
      return Collections.unmodifiableList(flags);
    }
  }

  @Override
  public Attribute parse(AttrParser parser) {
    long bits = parseToken(parser);
    int end = parser.position();
    while (!isQuoted && parser.accept(separator.strip()) && isNext(parser)) {
      bits |= parseToken(parser);
      end = parser.position();
    }
    parser.moveTo(end); // A comma before anything else belongs to the surrounding list.
    return IntegerAttr.wrapping(bits, cases.type);
  }

  private long parseToken(AttrParser parser) {
    OptionalLong bits = acceptToken(parser);
    if (bits.isEmpty()) {
      throw parser.expected("one of " + String.join(", ", keywords()));
    }
    return bits.getAsLong();
  }

  /** Reads a keyword or a string if it names flags, and returns their bits. */
  private OptionalLong acceptToken(AttrParser parser) {
    int start = parser.position();
    OptionalLong bits = OptionalLong.empty();
    if (parser.peek() == TokenKind.KEYWORD) {
      bits = bitsOf(parser.keyword());
    } else if (parser.peek() == TokenKind.STRING) {
      String text = parser.string().value();
      bits = isQuoted ? bitsOfAll(text) : bitsOf(text);
    }
    if (bits.isEmpty()) {
      parser.moveTo(start);
    }
    return bits;
  }

  private OptionalLong bitsOfAll(String text) {
    char mark = separator.strip().charAt(0);
    long all = 0;
    for (int from = 0, to; from <= text.length(); from = to + 1) {
      to = text.indexOf(mark, from);
      to = to < 0 ? text.length() : to;
      OptionalLong bits = bitsOf(text.substring(from, to).strip());
      if (bits.isEmpty()) {
        return bits;
      }
      all |= bits.getAsLong();
    }
    return OptionalLong.of(all);
  }

  private OptionalLong bitsOf(String keyword) {
    for (Word word : words) {
      if (word.text().equals(keyword)) {
        return OptionalLong.of(word.bits());
      }
    }
    return keyword.equals(none) ? OptionalLong.of(0) : OptionalLong.empty();
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    List<Word> printed = new ArrayList<>();
    long left = bits(attribute);
    for (Word word : words) {
      if ((left & word.bits()) == word.bits()) {
        printed.add(word);
        left &= ~word.bits();
      }
    }
    if (printed.isEmpty()) {
      printer.print(none);
    } else if (isQuoted && printed.size() > 1) {
      StringJoiner all = new StringJoiner(separator);
      printed.forEach(word -> all.add(word.text()));
      printer.string(StringAttr.of(all.toString()));
    } else {
      for (int i = 0; i < printed.size(); i++) {
        printer.print(i == 0 ? "" : separator).keywordOrString(printed.get(i).keyword());
      }
    }
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.KEYWORD;
  }

  @Override
  public boolean isNext(AttrParser parser) {
    int start = parser.position();
    boolean found = acceptToken(parser).isPresent();
    parser.moveTo(start);
    return found;
  }
}
