package dev.irdl.format;

import dev.irdl.signature.Member;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The code behind {@code custom<Name>(...)}. The processor makes one from a pair of {@code @Parse}
 * and {@code @Print} methods.
 *
 * @param parse reads the directive, given a {@link Slot} for each argument, or its value for a
 *     {@code ref}
 * @param print writes the directive, given the value of each argument
 */
public record CustomDirective(
    BiConsumer<AttrParser, Arguments> parse, BiConsumer<AttrPrinter, Arguments> print) {
  /** The arguments of one call. */
  public static final class Arguments {
    private final Object[] values;

    Arguments(Object[] values) {
      this.values = values;
    }

    /** Returns an argument as the type that {@link Use} implies for it. */
    @SuppressWarnings({
      "unchecked",
      "TypeParameterUnusedInFormals"
    }) // The processor has checked the types.
    public <T> T get(int index) {
      return (T) values[index];
    }
  }

  /**
   * One place where a format uses a directive.
   *
   * @param name the directive's name
   * @param offset where it stands in the format
   * @param arguments what it is given
   */
  public record Use(String name, int offset, List<Input> arguments) {}

  /**
   * One argument of a directive.
   *
   * @param member the member, or null for {@code attr-dict}
   * @param ofType whether it is the member's type rather than its value
   * @param isRef whether it has been read already, so that the directive only looks at it
   */
  public record Input(@Nullable Member member, boolean ofType, boolean isRef) {}
}
