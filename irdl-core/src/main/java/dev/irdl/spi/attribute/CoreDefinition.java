package dev.irdl.spi.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.internal.attribute.Contents;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The definition of a builtin kind that the IR itself needs, and that is therefore written by hand
 * as a {@link CoreAttribute}. The builtin dialect lists these with its generated ones.
 */
public final class CoreDefinition implements AttrDefinition {
  private final String name;
  private final Class<? extends CoreAttribute> instanceClass;
  private final @Nullable Attribute soleInstance;

  /** Creates a definition, given its name without the builtin dialect's prefix. */
  public CoreDefinition(String name, Class<? extends CoreAttribute> instanceClass) {
    this(name, instanceClass, null);
  }

  CoreDefinition(
      String name, Class<? extends CoreAttribute> instanceClass, @Nullable Attribute soleInstance) {
    this.name = "builtin." + name;
    this.instanceClass = instanceClass;
    this.soleInstance = soleInstance;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isType() {
    return Type.class.isAssignableFrom(instanceClass);
  }

  @Override
  public Class<? extends Attribute> instanceClass() {
    return instanceClass;
  }

  /** Returns the only instance, if there is just one, as for {@code index}. */
  public Optional<Attribute> soleInstance() {
    return Optional.ofNullable(soleInstance);
  }

  @Override
  public Attribute withParts(Attribute instance, List<Attribute> parts) {
    return ((CoreAttribute) instance).withParameters(parts);
  }

  /** Writes an instance. */
  public void print(Attribute instance, CorePrinter printer, TypeSuffix suffix) {
    ((CoreAttribute) instance).print(printer, suffix);
  }

  @Override
  public String toString() {
    return name;
  }

  /** Returns an instance's {@link Contents}. */
  public static int contentsOf(CoreAttribute instance) {
    return instance.contents();
  }
}
