package dev.irdl.spi.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.DataAttr;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.storage.Storage;
import dev.irdl.storage.SymbolName;
import java.math.BigInteger;

/** The usual ways to store Java values. */
public final class Storages {
  private Storages() {}

  /** Stores an attribute of a class as itself. */
  public static <A extends Attribute> Storage<A> attribute(Class<A> type) {
    return new AttributeStorage<>(type, null);
  }

  /** Stores an instance of a definition as itself. Formats leave out its {@code #dialect.name}. */
  public static <A extends Attribute> Storage<A> attribute(
      Class<A> type, AttrDefinition definition) {
    return new AttributeStorage<>(type, definition);
  }

  /** Stores a flag as a unit that is present when the flag is set. Its member is optional. */
  public static Storage<Boolean> unit() {
    return UnitStorage.INSTANCE;
  }

  /** Stores {@code true} or {@code false}. */
  public static Storage<Boolean> bool() {
    return new NumberStorage.OfBoolean();
  }

  /** Stores an integer of a type. */
  public static Storage<Integer> ofInt(Type type) {
    return new NumberStorage.OfInt(type);
  }

  /** Stores an integer of a type. */
  public static Storage<Long> ofLong(Type type) {
    return new NumberStorage.OfLong(type);
  }

  /** Stores an integer of a type, however wide. */
  public static Storage<BigInteger> ofBigInteger(Type type) {
    return new NumberStorage.OfBigInteger(type);
  }

  /** Stores a float of a type. */
  public static Storage<Float> ofFloat(Type type) {
    return new NumberStorage.OfFloat(type);
  }

  /** Stores a float of a type. */
  public static Storage<Double> ofDouble(Type type) {
    return new NumberStorage.OfDouble(type);
  }

  /** Stores a string. */
  public static Storage<String> string() {
    return new StringStorage();
  }

  /** Stores a list as an array. */
  public static <T> ListStorage<T> array(Storage<T> element) {
    return new ListStorage<>(element, null);
  }

  /** Stores a list of numbers or booleans as a dense array of the type that the elements have. */
  public static <T> ListStorage<T> denseArray(Storage<T> element) {
    if (!(element instanceof NumberStorage<T> number)) {
      throw new IllegalArgumentException("a dense array holds numbers or booleans");
    }
    return new ListStorage<>(element, number.type);
  }

  /** Stores a value as the only parameter of an attribute, as in {@code #arith.overflow<nsw>}. */
  public static <T> Storage<T> wrapped(AttrDefinition wrapper, Storage<T> parameter) {
    return new WrappedStorage<>(wrapper, parameter);
  }

  /** Stores a Java value as a {@link DataAttr}, which has no text of its own. */
  public static <T> Storage<T> data(Class<? super T> type) {
    return new DataStorage<>(type);
  }

  /** Returns whether a storage is one of the library's, and so is that of any elements. */
  public static boolean isStock(Storage<?> storage) {
    return storage instanceof ListStorage<?> list
        ? isStock(list.element())
        : storage instanceof SymbolName
            || storage instanceof FlatSymbolRef
            || storage.getClass().getPackageName().equals(Storages.class.getPackageName());
  }

  /**
   * Returns whether a storage holds numbers, strings or other Java values that are no attributes.
   */
  public static boolean isPlain(Storage<?> storage) {
    return storage instanceof ListStorage<?> list
        ? isPlain(list.element())
        : isStock(storage)
            && !(storage instanceof AttributeStorage
                || storage instanceof WrappedStorage
                || storage instanceof FlatSymbolRef);
  }
}
