package dev.irdl.syntax;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.spi.attribute.AttrDefinition;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Reads types and attributes, and the tokens that they are made of. A method that does not find
 * what it reads throws a located {@link DiagnosticException}. An {@link InvalidIrException} that
 * escapes from a parse method is reported at the start of what was being read.
 */
public interface AttrParser {
  /** Returns where the next token starts. */
  int position();

  /** Goes on reading at a position that {@link #position} gave. */
  void moveTo(int position);

  /** Returns the exception to throw for an error at a position. */
  DiagnosticException error(int position, String message);

  /** Returns the exception to throw for an error at the next token. */
  default DiagnosticException error(String message) {
    return error(position(), message);
  }

  /** Returns the exception "expected {@code what}, but found" the next token. */
  DiagnosticException expected(String what);

  /** Returns the kind of the next token. */
  TokenKind peek();

  /** Returns whether the next token is this keyword or punctuation. */
  boolean at(String token);

  /** Reads this keyword or punctuation if it is next. */
  boolean accept(String token);

  /** Reads this keyword or punctuation. */
  default void expect(String token) {
    if (!accept(token)) {
      throw expected("'" + token + "'");
    }
  }

  /**
   * Reads the first character of the next token if it is this one, as for the {@code x} in {@code
   * 4xf32}.
   */
  boolean acceptPrefix(char first);

  /** Reads the decimal digits that start the next token, so that {@code 0x4} gives 0. */
  long dimension();

  /** Reads a bare word. */
  String keyword();

  /** Reads an integer with an optional minus sign. */
  long integer();

  /** Reads an integer of any size with an optional minus sign. */
  BigInteger bigInteger();

  /** Reads a string. */
  StringAttr string();

  /** Reads a string of the form {@code "0x..."}, and returns the bytes that it spells. */
  ByteBuffer hexString();

  /** Reads {@code @name} or {@code @"any name"}. */
  StringAttr symbolName();

  /** Reads a number, or {@code true} or {@code false}, as a scalar of the builder's type. */
  void scalar(PackedScalars.Builder into);

  /** Reads the name of a resource. Its data arrives when the file's metadata section is read. */
  Resource resource();

  /** Skips from an opening bracket to just after the one that closes it. */
  void skipBrackets();

  /**
   * Reads all that follows the name of a type or an attribute, for syntax that is kept without
   * being understood. Each alias is spelt out. If the same definition had this text earlier in the
   * file, with other spaces, line breaks or comments, that spelling is returned, so that the two
   * are equal.
   *
   * @param resources is given each resource that the text names, which a printer will need
   */
  String bodyText(Consumer<Resource> resources);

  /** Returns whether a type is next. */
  boolean atType();

  /** Reads a type. */
  Type type();

  /**
   * Reads a type. One of a dialect may lack its {@code !dialect.}, as {@code ptr} does in {@code
   * !llvm.array<2 x ptr>}.
   */
  Type unprefixedType(String dialect);

  /** Returns the type that some other text spells among the same dialects, and reads nothing. */
  Type typeSpelt(String text);

  /** Reads a type that must be of a class. */
  default <T> T type(Class<T> kind) {
    int start = position();
    return narrow(start, type(), kind);
  }

  /** Reads one or more types between commas. */
  default List<Type> types() {
    List<Type> types = new ArrayList<>();
    do {
      types.add(type());
    } while (accept(","));
    return types;
  }

  /** Reads what follows an arrow: one type, or any number in parentheses. */
  List<Type> resultTypes();

  /** Reads an arrow and the types after it, or nothing if no arrow is next. */
  default List<Type> optionalArrowTypes() {
    return accept("->") ? resultTypes() : List.of();
  }

  /** Returns whether an attribute, which may be a type, is next. */
  boolean atAttribute();

  /** Reads an attribute, which may be a type. */
  Attribute attribute();

  /** Reads an attribute whose type is known, and so is not written. */
  Attribute attribute(Type type);

  /** Reads an attribute that must be of a class. */
  default <A> A attribute(Class<A> kind) {
    int start = position();
    return narrow(start, attribute(), kind);
  }

  /** Reads an instance of a definition, with or without its {@code !dialect.name}. */
  Attribute stripped(AttrDefinition definition);

  /** Reads attributes by name in braces. */
  DictionaryAttr dictionary();

  /**
   * Returns the type of the {@link TypedAttr} being read: the one that is already known, else the
   * one that follows a colon. Call it after the rest of the attribute has been read or skipped.
   */
  Type selfType();

  /** Reads one or more elements between commas. */
  default <T> List<T> list(Supplier<T> element) {
    List<T> elements = new ArrayList<>();
    do {
      elements.add(element.get());
    } while (accept(","));
    return elements;
  }

  /** Reads any number of elements between commas, within brackets. */
  default <T> List<T> list(String open, String close, Supplier<T> element) {
    expect(open);
    List<T> elements = at(close) ? new ArrayList<>() : list(element);
    if (!accept(close)) {
      throw expected("',' or '" + close + "'");
    }
    return elements;
  }

  private <T> T narrow(int start, Attribute found, Class<T> kind) {
    if (!kind.isInstance(found)) {
      String wanted =
          Attribute.class.isAssignableFrom(kind)
              ? Constraint.of(kind).describe()
              : "a " + kind.getSimpleName();
      throw error(start, "expected " + wanted + ", but found " + found);
    }
    return kind.cast(found);
  }
}
