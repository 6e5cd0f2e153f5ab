package dev.irdl.irdl.internal.model;

import dev.irdl.attribute.StringAttr;
import dev.irdl.ir.Operation;

/** MLIR's rule for the names in a dialect's definition. Loading does not ask for it. */
public final class MlirNames {
  private MlirNames() {}

  /**
   * Returns whether a name is made of lower-case letters, digits and single underscores that do not
   * lead.
   */
  public static boolean isValid(String name) {
    char before = '_';
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c == '_' ? before == '_' : (c < 'a' || c > 'z') && (c < '0' || c > '9')) {
        return false;
      }
      before = c;
    }
    return !name.isEmpty();
  }

  /** Refuses an op that holds an invalid name. */
  public static void require(Operation holder, String name) {
    if (!isValid(name)) {
      throw holder.error(
          "cannot use the name "
              + StringAttr.of(name)
              + "; a name has lower-case letters, digits and single underscores, and does not start with an underscore");
    }
  }
}
