package dev.irdl.pass;

import java.util.HashMap;
import java.util.Map;

/** The values that have been given to the options of a pass. It is immutable. */
public final class OptionValues {
  private static final OptionValues DEFAULTS = new OptionValues(Map.of());

  private final Map<Option<?>, Object> values;

  private OptionValues(Map<Option<?>, Object> values) {
    this.values = values;
  }

  /** Returns the values in which every option has its default. */
  public static OptionValues defaults() {
    return DEFAULTS;
  }

  /** Returns these values, with one more or one changed. */
  public <T> OptionValues with(Option<T> option, T value) {
    Map<Option<?>, Object> changed = new HashMap<>(values);
    changed.put(option, value);
    return new OptionValues(changed);
  }

  /** Returns the value of an option, which is its default unless it was given another. */
  @SuppressWarnings("unchecked") // Each option is stored with a value of its own type.
  public <T> T get(Option<T> option) {
    return (T) values.getOrDefault(option, option.defaultValue());
  }
}
