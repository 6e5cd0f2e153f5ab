package dev.irdl.attribute;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.attribute.Interner;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Attributes by name, in the order of their names: {@code {a = 1, b}}. */
public final class DictionaryAttr extends CoreAttribute {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("dictionary", DictionaryAttr.class);

  /** The dictionary with no entries. */
  public static final DictionaryAttr EMPTY = intern(new DictionaryAttr(List.of(), List.of()));

  /** Up to this size, comparing each name costs less than encoding one to search for. */
  private static final int FEW = 12;

  private final List<StringAttr> names;
  private final List<Attribute> values;

  private DictionaryAttr(List<StringAttr> names, List<Attribute> values) {
    this.names = names;
    this.values = values;
  }

  /** Returns the dictionary of these entries. */
  public static DictionaryAttr of(Map<String, ? extends Attribute> entries) {
    Map<StringAttr, Attribute> byName = new TreeMap<>();
    for (Map.Entry<String, ? extends Attribute> entry : entries.entrySet()) {
      byName.put(StringAttr.of(entry.getKey()), entry.getValue());
    }
    return ofEntries(byName);
  }

  /** Returns the dictionary of these entries, whose names may be any bytes. */
  public static DictionaryAttr ofEntries(Map<StringAttr, ? extends Attribute> entries) {
    if (entries.isEmpty()) {
      return EMPTY;
    }
    StringAttr[] names = entries.keySet().toArray(new StringAttr[entries.size()]);
    Arrays.sort(names);
    if (names[0].length() == 0) {
      throw new InvalidIrException("an attribute's name cannot be empty");
    }
    Attribute[] values = new Attribute[names.length];
    for (int i = 0; i < names.length; i++) {
      values[i] = requireNonNull(entries.get(names[i]));
    }
    return intern(new DictionaryAttr(List.of(names), List.of(values)));
  }

  /** Returns the names in order. */
  public List<StringAttr> names() {
    return names;
  }

  /** Returns the values in the order of their names. */
  public List<Attribute> values() {
    return values;
  }

  /** Returns a new map of the entries, in order. */
  public Map<StringAttr, Attribute> toMap() {
    Map<StringAttr, Attribute> map = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      map.put(names.get(i), values.get(i));
    }
    return map;
  }

  /** Returns whether there are no entries. */
  public boolean isEmpty() {
    return equals(EMPTY);
  }

  /** Returns the value of a name. */
  public Optional<Attribute> get(String name) {
    if (names.size() > FEW) {
      return get(StringAttr.probe(name));
    }
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).spells(name)) {
        return Optional.of(values.get(i));
      }
    }
    return Optional.empty();
  }

  /** Returns the value of a name. */
  public Optional<Attribute> get(StringAttr name) {
    int index = Collections.binarySearch(names, name);
    return index < 0 ? Optional.empty() : Optional.of(values.get(index));
  }

  /** Returns this dictionary with an entry added or replaced. */
  public DictionaryAttr with(String name, Attribute value) {
    Map<StringAttr, Attribute> map = toMap();
    map.put(StringAttr.of(name), value);
    return ofEntries(map);
  }

  /** Returns this dictionary with all the entries of another added or replaced. */
  public DictionaryAttr withAll(DictionaryAttr other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    Map<StringAttr, Attribute> map = toMap();
    map.putAll(other.toMap());
    return ofEntries(map);
  }

  /** Returns this dictionary without an entry. */
  public DictionaryAttr without(String name) {
    if (get(name).isEmpty()) {
      return this;
    }
    Map<StringAttr, Attribute> map = toMap();
    map.remove(StringAttr.of(name));
    return ofEntries(map);
  }

  @Override
  public List<Attribute> getParameters() {
    return values;
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return Interner.hash(names) * 127 + Interner.hash(values);
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof DictionaryAttr that
        && Interner.areSame(names, that.names)
        && Interner.areSame(values, that.values);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text("{");
    for (int i = 0; i < names.size(); i++) {
      out.text(i == 0 ? "" : ", ").entry(names.get(i), values.get(i));
    }
    out.text("}");
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    return intern(new DictionaryAttr(names, List.copyOf(parameters)));
  }
}
