package dev.irdl.text;

import dev.irdl.attribute.Aliased;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.ShapeCache;
import dev.irdl.ir.Walk;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out cheaply which attributes hold anything that gets an alias. Most IR holds none. */
final class AliasScan {
  /** A search of fewer parts costs less than an entry. */
  private static final int WORTH_REMEMBERING = 8;

  private long visits;
  private final IdentityHashMap<Attribute, Boolean> known = new IdentityHashMap<>();
  private final @Nullable Object[] lastPlain = new Object[256];
  private final Nesting nesting = new Nesting();

  boolean findsAnyIn(Operation root) {
    ShapeCache<Boolean> plainShapes = new ShapeCache<>();
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      if (plainShapes.get(op) == null) {
        if (findsAnyOn(op)) {
          return true;
        }
        plainShapes.put(op, true);
      }
    }
    return false;
  }

  private boolean findsAnyOn(Operation op) {
    boolean found =
        holdsAlias(op.getAttributes())
            || (!op.getDefinition().isRegistered() && holdsAlias(op.getProperties()));
    for (int i = 0; i < op.getResultCount(); i++) {
      found |= holdsAlias(op.getResult(i).getType());
    }
    List<Member> properties = op.getDefinition().signature().members(MemberKind.PROPERTY);
    for (int i = 0; i < properties.size(); i++) {
      found |= holdsAlias(op.getStored(properties.get(i)));
    }
    for (int i = 0; i < op.getRegionCount(); i++) {
      for (Block block = op.getRegion(i).getFirst(); block != null; block = block.getNext()) {
        for (int j = 0; j < block.getArgumentCount(); j++) {
          found |= holdsAlias(block.getArgument(j).getType());
        }
      }
    }
    return found;
  }

  boolean holdsAlias(@Nullable Attribute attribute) {
    // Names and numbers are many, and so would only push the rest out of the table.
    if (attribute == null
        || attribute instanceof IntegerAttr
        || attribute instanceof FloatAttr
        || attribute instanceof SymbolRefAttr
        || (attribute instanceof StringAttr name && name.type() instanceof NoneType)) {
      return false;
    }
    int slot = attribute.hashCode() & (lastPlain.length - 1);
    if (attribute.equals(lastPlain[slot])) {
      return false;
    }
    boolean holds = lookUp(attribute);
    if (!holds) {
      lastPlain[slot] = attribute;
    }
    return holds;
  }

  private boolean lookUp(Attribute attribute) {
    Boolean holds = known.get(attribute);
    if (holds == null) {
      long before = visits++;
      holds = nesting.enter() ? Nesting.onFreshStack(() -> search(attribute)) : search(attribute);
      nesting.leave();
      if (visits - before > WORTH_REMEMBERING) {
        known.put(attribute, holds);
      }
    }
    return holds;
  }

  private boolean search(Attribute attribute) {
    boolean found = attribute instanceof Aliased aliased && aliased.aliasName().isPresent();
    for (Attribute parameter : attribute.getParameters()) {
      visits++;
      found = found || holdsAlias(parameter);
    }
    return found;
  }
}
