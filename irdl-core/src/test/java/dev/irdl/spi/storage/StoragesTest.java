package dev.irdl.spi.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Types;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.storage.Storage;
import dev.irdl.storage.SymbolName;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StoragesTest {
  private static final EnumStorage<String> BITS =
      new EnumStorage<>(
          8,
          List.of(
              new EnumStorage.Entry<>("A", "a", 1),
              new EnumStorage.Entry<>("B", "b", 2),
              new EnumStorage.Entry<>("TOP", "top", -128)));

  private static <T> void assertStores(Storage<T> storage, T value, String text) {
    Attribute stored = storage.encode(value);
    assertThat(stored).hasToString(text);
    assertThat(storage.constraint().matches(stored)).isTrue();
    assertThat(storage.constraint().matches(Types.I32)).isFalse();
    assertThat(storage.decode(stored)).isEqualTo(value);
  }

  @Test
  void valuesComeBackAsTheyWereStored() {
    assertStores(Storages.bool(), true, "true");
    assertStores(Storages.unit(), true, "unit");
    assertStores(Storages.ofInt(Types.I8), -128, "-128 : i8");
    assertStores(Storages.ofLong(Types.INDEX), Long.MIN_VALUE, Long.MIN_VALUE + " : index");
    assertStores(Storages.ofDouble(Types.F64), -0.0, "-0.000000e+00 : f64");
    assertStores(Storages.string(), "a\"b", "\"a\\22b\"");
    assertStores(new SymbolName(), "f", "\"f\"");
    assertStores(new FlatSymbolRef(), "f g", "@\"f g\"");
    assertStores(Storages.array(Storages.string()), List.of("a"), "[\"a\"]");
    assertStores(
        Storages.denseArray(Storages.ofLong(Types.I64)), List.of(1L, 2L), "array<i64: 1, 2>");
    assertStores(BITS, "B", "2 : i8");
  }

  @Test
  void aNumberThatWouldNotComeBackIsRefused() {
    assertThatThrownBy(() -> Storages.ofInt(Types.I8).encode(300))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("out of range for i8");
    assertThat(Storages.ofInt(Types.I8).constraint().matches(IntegerAttr.of(1, Types.I32)))
        .isFalse();
  }

  @Test
  void anAbsentValueIsEmpty() {
    Storage<String> storage = Storages.string();
    assertThat(storage.decodeOptional(storage.encodeOptional(Optional.empty()))).isEmpty();
    assertThat(storage.decodeOptional(storage.encodeOptional(Optional.of("")))).contains("");
  }

  @Test
  void anEnumKnowsOnlyItsCases() {
    assertThatThrownBy(() -> BITS.encode("C")).hasMessage("C is not one of a, b, top");
    assertThatThrownBy(() -> BITS.decode(IntegerAttr.of(3, Types.I8)))
        .isInstanceOf(InvalidIrException.class);
  }

  @Test
  void flagsAreTheBitsOfTheirCases() {
    EnumStorage<String> cases =
        new EnumStorage<>(
            8,
            List.of(
                new EnumStorage.Entry<>("A", "a", 1), new EnumStorage.Entry<>("TOP", "top", 128)));
    FlagStorage<String> flags = cases.flags("|", "none", "all").withGroup("low", Set.of("A"));
    assertStores(flags, Set.of(), "0 : i8");
    assertStores(flags, Set.of("A", "TOP"), "-127 : i8");
    assertThat(flags.constraint().matches(IntegerAttr.of(2, Types.I8))).isFalse();
    assertThat(flags.keywords()).containsExactly("none", "a", "top", "all", "low");
    assertThatThrownBy(() -> flags.withGroup("nothing", Set.of()))
        .hasMessage("the group 'nothing' has no flags");
  }
}
