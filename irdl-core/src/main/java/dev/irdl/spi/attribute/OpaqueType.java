package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import java.util.Collections;
import java.util.List;

/** A type of a dialect that is not registered, kept as its text. */
public final class OpaqueType extends CoreAttribute implements Type {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION = new CoreDefinition("opaque", OpaqueType.class);

  private final String dialect;
  private final OpaqueBody body;

  private OpaqueType(String dialect, OpaqueBody body) {
    this.dialect = dialect;
    this.body = body;
  }

  /** Returns the type written {@code !dialect.body} or {@code !dialect<body>}. */
  public static OpaqueType of(String dialect, OpaqueBody body) {
    return intern(new OpaqueType(dialect, body));
  }

  /** Returns the dialect's prefix. */
  public String dialect() {
    return dialect;
  }

  /** Returns the text after the prefix. */
  public StringAttr body() {
    return body.text();
  }

  /** Returns what the body refers to. */
  @Override
  public List<Attribute> getParameters() {
    return Collections.unmodifiableList(body.targets());
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return dialect.hashCode() + body.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof OpaqueType that
        && dialect.equals(that.dialect)
        && body.equals(that.body);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.opaque('!', dialect, body);
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    return of(dialect, body.withTargets(parameters));
  }
}
