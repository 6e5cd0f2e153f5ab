package dev.irdl.spi.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** Stores a set of flags as the bits of an integer. */
final class FlagStorage<T> implements Storage<Set<T>>, Constraint {
  private final EnumStorage<T> cases;
  private final String separator;
  private final String none;
  private final String all;
  private final long allBits;

  FlagStorage(EnumStorage<T> cases, String separator, String none, String all) {
    this.cases = cases;
    this.separator = separator;
    this.none = none;
    this.all = all;
    long bits = 0;
    for (EnumStorage.Entry<T> entry : cases.entries) {
      bits |= entry.number();
    }
    this.allBits = bits;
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
    if (((IntegerAttr) attribute).isZero()) {
      return Set.of();
    }
    long bits = bits(attribute);
    Set<T> flags = new LinkedHashSet<>();
    for (EnumStorage.Entry<T> entry : cases.entries) {
      if ((bits & entry.number()) != 0) {
        flags.add(entry.constant());
      }
    }
    return Collections.unmodifiableSet(flags);
  }

  @Override
  public Attribute parse(AttrParser parser) {
    long bits = parseOne(parser);
    int end = parser.position();
    while (parser.accept(separator.strip()) && isNext(parser)) {
      bits |= parseOne(parser);
      end = parser.position();
    }
    parser.moveTo(end); // A comma before anything else belongs to the surrounding list.
    return IntegerAttr.wrapping(bits, cases.type);
  }

  private long parseOne(AttrParser parser) {
    if (parser.accept(none)) {
      return 0;
    }
    if (!all.isEmpty() && parser.accept(all)) {
      return allBits;
    }
    int index = cases.accept(parser);
    if (index < 0) {
      throw parser.expected(
          "one of " + none + ", " + cases.keywords() + (all.isEmpty() ? "" : ", " + all));
    }
    return cases.entries.get(index).number();
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    long bits = bits(attribute);
    if (bits == 0 || (bits == allBits && !all.isEmpty())) {
      printer.print(bits == 0 ? none : all);
      return;
    }
    String before = "";
    for (int i = 0; i < cases.entries.size(); i++) {
      if ((bits & cases.entries.get(i).number()) != 0) {
        printer.print(before).keywordOrString(cases.keywords[i]);
        before = separator;
      }
    }
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.KEYWORD;
  }

  @Override
  public boolean isNext(AttrParser parser) {
    return parser.at(none) || (!all.isEmpty() && parser.at(all)) || cases.isNext(parser);
  }
}
