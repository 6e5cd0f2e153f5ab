package dev.irdl.attribute;

import java.util.Collections;
import java.util.List;

/** An attribute of a dialect that is not registered, kept as its text. */
public final class OpaqueAttr extends CoreAttribute implements TypedAttr {
  private static final AttrDefinition DEFINITION = new CoreDefinition("opaque", false);

  private final String dialect;
  private final OpaqueBody body;
  private final Type type;

  private OpaqueAttr(String dialect, OpaqueBody body, Type type) {
    this.dialect = dialect;
    this.body = body;
    this.type = type;
  }

  /**
   * Returns the attribute written {@code #dialect.body : type}. The type {@code none} is not
   * written.
   */
  public static OpaqueAttr of(String dialect, OpaqueBody body, Type type) {
    return Interner.intern(new OpaqueAttr(dialect, body, type));
  }

  /** Returns the dialect's prefix. */
  public String dialect() {
    return dialect;
  }

  /** Returns the text after the prefix. */
  public StringAttr body() {
    return body.text();
  }

  /** Returns the aliases and resources that the text names. */
  public List<OpaqueBody.Reference> references() {
    return body.references();
  }

  @Override
  public Type type() {
    return type;
  }

  /** Returns what the body refers to, and then the type. */
  @Override
  public List<Attribute> getParameters() {
    List<Attribute> all = body.targets();
    all.add(type);
    return Collections.unmodifiableList(all);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  int contentHash() {
    return dialect.hashCode() + body.hashCode() + type.hashCode();
  }

  @Override
  boolean hasSameContent(Attribute other) {
    return other instanceof OpaqueAttr that
        && dialect.equals(that.dialect)
        && body.equals(that.body)
        && type.equals(that.type);
  }
}
