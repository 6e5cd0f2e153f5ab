package dev.irdl.storage;
import dev.irdl.spi.storage.Storages;

import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Constraint;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Maps a property's or parameter's Java value to an attribute. {@link Storages} has the usual ones.
 * Name a class that implements this as a member's {@code storage} to use your own.
 *
 * @param <T> the Java type
 */
public interface Storage<T> {
  /** Returns the constraint that accepts exactly the attributes that can be decoded. */
  Constraint constraint();

  /** Returns the attribute for a value. */
  Attribute encode(T value);

  /** Returns the value of an attribute that satisfies {@link #constraint}. */
  T decode(Attribute attribute);

  /** Returns the value of an attribute that may be missing. */
  default Optional<T> decodeOptional(@Nullable Attribute attribute) {
    return attribute == null || attribute instanceof AbsentAttr
        ? Optional.empty()
        : Optional.of(decode(attribute));
  }

  /** Returns the attribute for a value, or {@link AbsentAttr} for none. */
  default Attribute encodeOptional(Optional<? extends T> value) {
    return value.isPresent() ? encode(value.get()) : AbsentAttr.VALUE;
  }

  /** Reads the member in a format. */
  default Attribute parse(AttrParser parser) {
    return parser.attribute();
  }

  /** Writes the member in a format. */
  default void print(Attribute attribute, AttrPrinter printer) {
    printer.print(attribute);
  }

  /**
   * Returns whether {@link #print} writes all of an attribute. If not, the op that holds it is
   * written in generic form.
   */
  default boolean canPrint(Attribute attribute) {
    return true;
  }

  /** Returns how the member's text starts. */
  default FirstToken firstToken() {
    return FirstToken.ATTRIBUTE;
  }

  /** Returns whether the member's text is next. Formats ask where the member is optional. */
  default boolean isNext(AttrParser parser) {
    return firstToken().isNext(parser);
  }

  /** Returns whether {@link #parse} would take a following colon for the start of a type. */
  default boolean mayEndInType() {
    return false;
  }
}
