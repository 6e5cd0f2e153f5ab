package dev.irdl.internal.text.write;

import dev.irdl.attribute.Attribute;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.ir.OwnAttributes;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import java.util.function.Predicate;

/** Finds out cheaply whether any op holds something that gets an alias. Most IR holds none. */
final class AliasScan {
  private static final Predicate<Attribute> HAS_ALIAS = Contents::hasAlias;

  private AliasScan() {}

  static boolean findsAnyIn(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      if (OwnAttributes.anyMatch(op, HAS_ALIAS)) {
        return true;
      }
    }
    return false;
  }
}
