package dev.irdl.attribute;

import static dev.irdl.attribute.Types.I32;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DictionaryLookupTest {
  @Test
  void aSmallDictionaryFindsANameOnlyByItsWholeText() {
    DictionaryAttr entries = DictionaryAttr.EMPTY.with("ab", UnitAttr.VALUE).with("größe", I32);
    assertThat(entries.get("größe")).contains(I32);
    assertThat(entries.get("ab")).contains(UnitAttr.VALUE);
    assertThat(List.of("", "a", "abc", "grö")).allMatch(name -> entries.get(name).isEmpty());
  }
}
