package dev.irdl.irdl.internal.model;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.IntegerType.Signedness;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.storage.EnumStorage;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A kind of value that is written bare: an integer of a fixed type, a string or a case of an enum.
 */
public final class PlainKind {
  /** The kind {@code string}. */
  public static final PlainKind STRING =
      new PlainKind("string", Storages.string(), StringAttr.of(""));

  private static final Map<String, PlainKind> STANDARD = standardKinds();

  private final String name;
  private final Storage<?> storage;
  private final Constraint constraint;
  private final Attribute example;
  private final Map<String, Constraint> cases = new LinkedHashMap<>();

  private PlainKind(String name, Storage<?> storage, Attribute example) {
    this.name = name;
    this.storage = storage;
    this.constraint = storage.constraint();
    this.example = example;
  }

  private static Map<String, PlainKind> standardKinds() {
    Map<String, PlainKind> kinds = new LinkedHashMap<>();
    for (int width = 8; width <= 64; width *= 2) {
      for (Signedness signedness : List.of(Signedness.SIGNED, Signedness.UNSIGNED)) {
        IntegerType type = IntegerType.of(width, signedness);
        String name = (signedness == Signedness.SIGNED ? "int" : "uint") + width + "_t";
        Storage<?> storage =
            name.equals("uint64_t") ? Storages.ofBigInteger(type) : Storages.ofLong(type);
        kinds.put(name, new PlainKind(name, storage, IntegerAttr.of(0, type)));
      }
    }
    kinds.put(STRING.name, STRING);
    return Collections.unmodifiableMap(kinds);
  }

  /** Returns the kinds other than enums, by name. */
  public static Map<String, PlainKind> standard() {
    return STANDARD;
  }

  /** Returns an enum of one or more cases, each of which is stored as its place in the list. */
  public static PlainKind ofEnum(String name, List<String> keywords) {
    List<EnumStorage.Entry<String>> entries = new ArrayList<>();
    keywords.forEach(
        keyword -> entries.add(new EnumStorage.Entry<>(keyword, keyword, entries.size())));
    PlainKind kind =
        new PlainKind(name, new EnumStorage<>(64, entries), IntegerAttr.of(0, Types.I64));
    entries.forEach(
        entry ->
            kind.cases.put(
                entry.keyword(), Constraint.eq(IntegerAttr.of(entry.number(), Types.I64))));
    return kind;
  }

  /** Returns the name without a dialect's prefix. */
  public String name() {
    return name;
  }

  /** Returns how values are stored and written. */
  public Storage<?> storage() {
    return storage;
  }

  /** Returns the constraint that accepts every value. */
  public Constraint constraint() {
    return constraint;
  }

  /** Returns one of the values. */
  public Attribute example() {
    return example;
  }

  /** Returns the type of the values, if they are numbers. */
  public Optional<IntegerType> integerType() {
    return cases.isEmpty() && example instanceof IntegerAttr number
        ? Optional.of((IntegerType) number.type())
        : Optional.empty();
  }

  /** Returns, for each case of an enum in order, the constraint that accepts only that case. */
  public Map<String, Constraint> cases() {
    return Collections.unmodifiableMap(cases);
  }
}
