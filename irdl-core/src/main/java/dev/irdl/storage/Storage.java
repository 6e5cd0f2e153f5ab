package dev.irdl.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.storage.Storages;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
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

  /**
   * How the text of a stored value starts. A format in which two things open alike is ambiguous.
   */
  enum FirstToken {
    /** A number, {@code true} or {@code false}. */
    NUMBER,
    /** A string. */
    STRING,
    /** An {@code @name}. */
    SYMBOL,
    /** A square bracket. */
    LIST,
    /** A brace. */
    DICTIONARY,
    /** A type. */
    TYPE,
    /** An angle bracket, or the {@code #dialect.name} that may stand before it. */
    WRAPPED,
    /** An angle bracket, or any attribute but a dictionary. */
    STRIPPED,
    /**
     * Any attribute but a dictionary, so that a brace is left for the op's attributes or a region.
     */
    VALUE,
    /** Any attribute. */
    ATTRIBUTE,
    /** A word that only the storage knows, in its own {@link Storage#isNext}. */
    KEYWORD;

    boolean isNext(AttrParser parser) {
      TokenKind next = parser.peek();
      return switch (this) {
        case NUMBER ->
            next == TokenKind.INTEGER
                || next == TokenKind.FLOAT
                || parser.at("-")
                || parser.at("true")
                || parser.at("false");
        case STRING -> next == TokenKind.STRING;
        case SYMBOL -> next == TokenKind.SYMBOL;
        case LIST -> parser.at("[");
        case DICTIONARY -> parser.at("{");
        case TYPE -> parser.atType();
        case WRAPPED -> parser.at("<") || next == TokenKind.ATTRIBUTE_NAME;
        case STRIPPED -> parser.at("<") || VALUE.isNext(parser);
        case VALUE -> !parser.at("{") && parser.atAttribute();
        case ATTRIBUTE -> parser.atAttribute();
        case KEYWORD -> next == TokenKind.KEYWORD;
      };
    }
  }
}
