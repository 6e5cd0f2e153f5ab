package dev.irdl.pass;

import java.util.Locale;
import java.util.StringJoiner;

/**
 * A setting of a pass that a pipeline's text can change, as in {@code name{option=value}}.
 *
 * @param <T> the type of its values
 */
public abstract class Option<T> {
  private final String name;
  private final T defaultValue;
  private final String description;

  /** Creates an option whose values a subclass parses. */
  protected Option(String name, T defaultValue, String description) {
    this.name = name;
    this.defaultValue = defaultValue;
    this.description = description;
  }

  /** Returns an option that is true or false. Naming it with no value makes it true. */
  public static Option<Boolean> flag(String name, boolean defaultValue, String description) {
    return new Option<>(name, defaultValue, description) {
      @Override
      public Boolean parse(String text) {
        return switch (text) {
          case "", "true", "True", "TRUE", "1" -> true;
          case "false", "False", "FALSE", "0" -> false;
          default -> throw refuse(text, "true or false");
        };
      }
    };
  }

  /** Returns an option that is a whole number, no less than a bound. */
  public static Option<Integer> integer(
      String name, int defaultValue, int least, String description) {
    return new Option<>(name, defaultValue, description) {
      @Override
      public Integer parse(String text) {
        String expected = "a whole number from " + least + " to " + Integer.MAX_VALUE;
        int value;
        try {
          value = Integer.parseInt(text);
        } catch (NumberFormatException e) {
          throw refuse(text, expected);
        }
        if (value < least) {
          throw refuse(text, expected);
        }
        return value;
      }
    };
  }

  /** Returns an option that is any text. */
  public static Option<String> text(String name, String defaultValue, String description) {
    return new Option<>(name, defaultValue, description) {
      @Override
      public String parse(String text) {
        return text;
      }
    };
  }

  /**
   * Returns an option that is a constant of an enum. Text spells {@code TOP_DOWN} as {@code
   * top-down}.
   */
  public static <E extends Enum<E>> Option<E> choice(
      String name, E defaultValue, String description) {
    return new Option<>(name, defaultValue, description) {
      @Override
      public E parse(String text) {
        StringJoiner words = new StringJoiner(", ", "one of ", "");
        for (E constant : defaultValue.getDeclaringClass().getEnumConstants()) {
          if (print(constant).equals(text)) {
            return constant;
          }
          words.add(print(constant));
        }
        throw refuse(text, words.toString());
      }

      @Override
      public String print(E value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
      }
    };
  }

  /**
   * Returns an option like this one that refuses every value but its default. It lets pipelines
   * that were written for another tool run, as long as they ask for nothing that the pass lacks.
   */
  public final Option<T> fixed() {
    return new Variant<>(this) {
      @Override
      public T parse(String text) {
        T value = super.parse(text);
        if (!value.equals(defaultValue())) {
          throw refuse(text, print(defaultValue()) + ", as nothing else is supported");
        }
        return value;
      }
    };
  }

  /**
   * Returns an option like this one that a printed pipeline leaves out while it has its default, so
   * that a tool without the option can read the pipeline.
   */
  public final Option<T> omittingDefault() {
    return new Variant<>(this) {
      @Override
      public boolean printsDefault() {
        return false;
      }
    };
  }

  /** Returns whether a printed pipeline shows this option even if it has its default. */
  public boolean printsDefault() {
    return true;
  }

  /** Returns the name that text uses. */
  public final String name() {
    return name;
  }

  /** Returns the value when text gives none. */
  public final T defaultValue() {
    return defaultValue;
  }

  /** Returns one line that says what this option changes. */
  public final String description() {
    return description;
  }

  /**
   * Reads a value.
   *
   * @throws IllegalArgumentException from {@link #refuse}, if the text is no value of this option
   */
  public abstract T parse(String text);

  /** Returns the text that {@link #parse} reads as a value. */
  public String print(T value) {
    return value.toString();
  }

  /** Returns the exception for text that is not what this option expects. */
  protected final IllegalArgumentException refuse(String text, String expected) {
    return new IllegalArgumentException(
        "option '" + name + "' must be " + expected + ", but is '" + text + "'");
  }

  /** Returns {@code name=default}, as help text shows it. */
  @Override
  public final String toString() {
    return name + "=" + print(defaultValue);
  }

  private static class Variant<T> extends Option<T> {
    private final Option<T> base;

    Variant(Option<T> base) {
      super(base.name, base.defaultValue, base.description);
      this.base = base;
    }

    @Override
    public T parse(String text) {
      return base.parse(text);
    }

    @Override
    public String print(T value) {
      return base.print(value);
    }

    @Override
    public boolean printsDefault() {
      return base.printsDefault();
    }
  }
}
