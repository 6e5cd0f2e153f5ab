package dev.irdl.spi.format;

import dev.irdl.spi.signature.Member;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code behind {@code custom<Name>(...)}. The processor makes one from a pair of {@code @Parse}
 * and {@code @Print} methods.
 */
public interface CustomDirective {
  /**
   * Reads the directive, given a {@link Slot} for each argument, or its value for a {@code ref}.
   */
  void parse(AttrParser parser, Arguments arguments);

  /** Writes the directive, given the value of each argument. */
  void print(AttrPrinter printer, Arguments arguments);

  /** The arguments of one call. */
  final class Arguments {
    private final Object[] values;

    Arguments(Object[] values) {
      this.values = values;
    }

    /** Returns an argument as the type that {@link Use} implies for it. */
    // The processor has checked the types.
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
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
  record Use(String name, int offset, List<Input> arguments) {}

  /**
   * One argument of a directive.
   *
   * @param member the member, or null for {@code attr-dict} and for a string
   * @param ofType whether it is the member's type rather than its value
   * @param isRef whether the parse method is given its value rather than a slot to fill
   * @param text the string in the format, or null if the argument is none
   */
  record Input(@Nullable Member member, boolean ofType, boolean isRef, @Nullable String text) {}
}
