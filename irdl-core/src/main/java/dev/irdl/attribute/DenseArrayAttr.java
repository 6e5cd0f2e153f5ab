package dev.irdl.attribute;

import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.List;
import java.util.Objects;

/** A packed list of integers or floats: {@code array<i32: 1, 2>}. */
public final class DenseArrayAttr extends CoreAttribute {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("dense_array", DenseArrayAttr.class);

  private final PackedScalars scalars;

  private DenseArrayAttr(PackedScalars scalars) {
    this.scalars = scalars;
  }

  /** Returns the array of these scalars, whose width must be one bit or a number of whole bytes. */
  public static DenseArrayAttr of(PackedScalars scalars) {
    Type type = scalars.type();
    int width = Types.bitWidth(type);
    if (type instanceof IndexType || (width != 1 && width % 8 != 0)) {
      throw new InvalidIrException(
          "a dense array holds integers or floats of one bit or whole bytes, not " + type);
    }
    return intern(new DenseArrayAttr(scalars));
  }

  /** Returns an array of {@code i32}. */
  public static DenseArrayAttr ofInts(int... values) {
    PackedScalars.Builder builder = PackedScalars.builder(Types.I32).reserve(values.length);
    for (int value : values) {
      builder.addBits(value);
    }
    return of(builder.build());
  }

  /** Returns an array of {@code i64}. */
  public static DenseArrayAttr ofLongs(long... values) {
    PackedScalars.Builder builder = PackedScalars.builder(Types.I64).reserve(values.length);
    for (long value : values) {
      builder.addBits(value);
    }
    return of(builder.build());
  }

  /** Returns the elements. */
  public PackedScalars scalars() {
    return scalars;
  }

  /** Returns the type of the elements. */
  public Type elementType() {
    return scalars.type();
  }

  /** Returns the number of elements. */
  public int size() {
    return scalars.size();
  }

  /** Returns an element of an array of integers. */
  public long getLong(int index) {
    return scalars.getLong(index);
  }

  /**
   * Returns an element of an array of {@code i32}.
   *
   * @throws IllegalStateException if the elements are of another type
   */
  public int getInt(int index) {
    if (!Types.I32.equals(scalars.type())) {
      throw new IllegalStateException("expected an array of i32, but found " + this);
    }
    return scalars.getInt(Objects.checkIndex(index, scalars.size()));
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return scalars.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof DenseArrayAttr that && scalars.equals(that.scalars);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text("array<").nested(elementType());
    for (int i = 0; i < size(); i++) {
      out.text(i == 0 ? ": " : ", ").scalar(scalars, i);
    }
    out.text(">");
  }

  @Override
  public List<Attribute> getParameters() {
    return List.of(elementType());
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    PackedScalars.Builder converted =
        PackedScalars.builder(Parts.narrow(parameters.get(0), Type.class));
    for (int i = 0; i < size(); i++) {
      TypedAttr element = scalars.get(i);
      converted.add(element.getDefinition().withParts(element, parameters));
    }
    return of(converted.build());
  }
}
