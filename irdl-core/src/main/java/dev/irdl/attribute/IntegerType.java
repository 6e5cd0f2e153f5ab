package dev.irdl.attribute;

import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import org.jspecify.annotations.Nullable;

/** An integer type of any width: {@code i32}, {@code si8} or {@code ui64}. */
public final class IntegerType extends CoreAttribute implements Type {
  /** The greatest width. */
  public static final int MAX_WIDTH = (1 << 24) - 1;

  /** What all instances share. */
  public static final AttrDefinition DEFINITION = new CoreDefinition("integer", IntegerType.class);

  private static final @Nullable IntegerType[] NARROW_SIGNLESS = new IntegerType[65];

  /** Whether a type says how to read its top bit. Most leave that to the ops. */
  public enum Signedness {
    /** As in {@code i32}. */
    SIGNLESS,
    /** As in {@code si32}. */
    SIGNED,
    /** As in {@code ui32}. */
    UNSIGNED
  }

  private final int width;
  private final Signedness signedness;

  private IntegerType(int width, Signedness signedness) {
    this.width = width;
    this.signedness = signedness;
  }

  /** Returns the signless type of a width. */
  public static IntegerType of(int width) {
    if (width < 0 || width >= NARROW_SIGNLESS.length) {
      return of(width, Signedness.SIGNLESS);
    }
    IntegerType type = NARROW_SIGNLESS[width];
    if (type == null) {
      type = of(width, Signedness.SIGNLESS);
      NARROW_SIGNLESS[width] = type; // Threads that race here store the same instance.
    }
    return type;
  }

  /** Returns the type of a width and signedness. */
  public static IntegerType of(int width, Signedness signedness) {
    if (width < 0 || width > MAX_WIDTH) {
      throw new InvalidIrException("an integer's width must be from 0 to " + MAX_WIDTH + " bits");
    }
    return intern(new IntegerType(width, signedness));
  }

  /** Returns the number of bits. */
  public int width() {
    return width;
  }

  /** Returns how the top bit is read. */
  public Signedness signedness() {
    return signedness;
  }

  /** Returns whether this type is neither signed nor unsigned. */
  public boolean isSignless() {
    return signedness == Signedness.SIGNLESS;
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return width * 3 + signedness.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof IntegerType that
        && width == that.width
        && signedness == that.signedness;
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text(isSignless() ? "i" : signedness == Signedness.SIGNED ? "si" : "ui").number(width);
  }
}
