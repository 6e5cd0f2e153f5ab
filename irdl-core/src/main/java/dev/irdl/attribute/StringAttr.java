package dev.irdl.attribute;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.internal.attribute.Interner;
import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.Arrays;
import java.util.List;

/** A string. It holds bytes, which need not be UTF-8, and rarely a type. */
public final class StringAttr extends CoreAttribute implements TypedAttr, Comparable<StringAttr> {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION = new CoreDefinition("string", StringAttr.class);

  private final byte[] bytes;
  private final Type type;

  private StringAttr(byte[] bytes, Type type) {
    this.bytes = bytes;
    this.type = type;
  }

  /** Returns the string that holds the text in UTF-8. */
  public static StringAttr of(String text) {
    return intern(new StringAttr(text.getBytes(UTF_8), NoneType.VALUE));
  }

  /** Returns the string that holds a range of bytes. */
  public static StringAttr of(byte[] bytes, int from, int to) {
    return intern(new StringAttr(Arrays.copyOfRange(bytes, from, to), NoneType.VALUE));
  }

  /** Returns the same bytes with another type. */
  public StringAttr withType(Type newType) {
    return intern(new StringAttr(bytes, newType));
  }

  /** Returns the bytes read as UTF-8. */
  public String value() {
    return new String(bytes, UTF_8);
  }

  /** Returns a copy of the bytes. */
  public byte[] bytes() {
    return bytes.clone();
  }

  /** Returns the number of bytes. */
  public int length() {
    return bytes.length;
  }

  /** Returns one byte. */
  public byte byteAt(int index) {
    return bytes[index];
  }

  /** Returns the type, which is {@code none} unless one was given. */
  @Override
  public Type type() {
    return type;
  }

  /** Orders strings by their unsigned bytes. */
  @Override
  public int compareTo(StringAttr other) {
    return Arrays.compareUnsigned(bytes, other.bytes);
  }

  /** Returns a string to compare others with, which is not interned and so must not be kept. */
  static StringAttr probe(String text) {
    return new StringAttr(text.getBytes(UTF_8), NoneType.VALUE);
  }

  /** Returns whether these bytes are the UTF-8 of a text. */
  boolean spells(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        return Arrays.equals(bytes, text.getBytes(UTF_8));
      }
      if (i == bytes.length || bytes[i] != c) {
        return false;
      }
    }
    return bytes.length == text.length();
  }

  @Override
  public List<Attribute> getParameters() {
    return type instanceof NoneType ? List.of() : List.of(type);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return Interner.hash(bytes) + type.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof StringAttr that
        && type.equals(that.type)
        && Arrays.equals(bytes, that.bytes);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.string(this);
    if (!(type instanceof NoneType)) {
      suffix.print(out, type, /* isDefault= */ false);
    }
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    return withType(Parts.narrow(parameters.get(0), Type.class));
  }
}
