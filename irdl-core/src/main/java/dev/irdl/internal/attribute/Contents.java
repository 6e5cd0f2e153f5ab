package dev.irdl.internal.attribute;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Recursive;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an attribute is or holds at any depth, as bits that are worked out once, when it is made. So
 * the printer and the verifier need not look inside the many attributes that do not concern them.
 */
public final class Contents {
  public static final int ALIAS = 1;
  public static final int RECURSIVE = 2;

  /** Set in every result, so that zero can stand for one that has not been worked out. */
  private static final int KNOWN = 4;

  private Contents() {}

  /** Returns whether an attribute, or one in it, asks for an alias. */
  public static boolean hasAlias(Attribute attribute) {
    return (of(attribute) & ALIAS) != 0;
  }

  /** Returns whether an attribute, or one in it, is {@link Recursive}. */
  public static boolean hasRecursive(Attribute attribute) {
    return (of(attribute) & RECURSIVE) != 0;
  }

  /** Returns the start of an attribute's alias, or null if it is to have none. */
  public static @Nullable String aliasOf(Attribute attribute) {
    Aliased aliased = attribute.as(Aliased.class).orElse(null);
    String name = aliased == null ? "" : aliased.aliasName().orElse("");
    return name.isEmpty() ? null : name;
  }

  /** Returns the bits of an attribute. */
  public static int of(Attribute attribute) {
    if (attribute instanceof FileLocation) {
      return KNOWN | ALIAS;
    }
    if (attribute instanceof CoreAttribute core) {
      return CoreDefinition.contentsOf(core);
    }
    return attribute.getParameters() instanceof ParameterList list && list.contents != 0
        ? list.contents
        : compute(attribute);
  }

  /** Works out the bits of an attribute from those of its parameters. */
  public static int compute(Attribute attribute) {
    int bits =
        KNOWN
            | (aliasOf(attribute) != null ? ALIAS : 0)
            | (attribute instanceof Recursive ? RECURSIVE : 0);
    List<Attribute> parameters = attribute.getParameters();
    for (int i = 0; i < parameters.size(); i++) {
      bits |= of(parameters.get(i));
    }
    return bits;
  }
}
