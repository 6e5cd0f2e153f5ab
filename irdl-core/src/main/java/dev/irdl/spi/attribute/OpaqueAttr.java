package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.internal.attribute.Parts;
import java.util.Collections;
import java.util.List;

/** An attribute of a dialect that is not registered, kept as its text. */
public final class OpaqueAttr extends CoreAttribute implements TypedAttr {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION = new CoreDefinition("opaque", OpaqueAttr.class);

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
    return intern(new OpaqueAttr(dialect, body, type));
  }

  /** Returns the dialect's prefix. */
  public String dialect() {
    return dialect;
  }

  /** Returns the text after the prefix. */
  public StringAttr body() {
    return body.text();
  }

  @Override
  public Type type() {
    return type;
  }

  /** Returns what the body refers to, and then the type if it has one. */
  @Override
  public List<Attribute> getParameters() {
    List<Attribute> all = body.targets();
    if (!(type instanceof NoneType)) {
      all.add(type);
    }
    return Collections.unmodifiableList(all);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return dialect.hashCode() + body.hashCode() + type.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof OpaqueAttr that
        && dialect.equals(that.dialect)
        && body.equals(that.body)
        && type.equals(that.type);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.opaque('#', dialect, body);
    if (!(type instanceof NoneType)) {
      suffix.print(out, type, /* isDefault= */ false);
    }
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    return of(
        dialect,
        body.withTargets(parameters),
        type instanceof NoneType
            ? type
            : Parts.narrow(parameters.get(parameters.size() - 1), Type.class));
  }
}
