package dev.irdl.ir;
import dev.irdl.internal.attribute.Casts;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each member of a draft holds: null, one element, an array of elements, or the number of
 * results whose type is still to be inferred. An array is never written to once it is here.
 */
final class DraftSlots implements InferencePlan.Target {
  static final Object[] NOTHING = {};

  @Nullable Object[] held;
  Location location = Location.unknown();
  private final OpDraft draft;

  DraftSlots(OpDraft draft, int size) {
    this.draft = draft;
    this.held = new Object[size];
  }

  /** Returns how many elements a member holds. Unset, that is none, or one empty region. */
  int size(Member member) {
    Object value = held[member.index()];
    if (value == null) {
      return member.kind() == MemberKind.REGION && member.isSingle() ? 1 : 0;
    }
    if (value instanceof Object[] elements) {
      return elements.length;
    }
    return value instanceof Integer count ? count : 1;
  }

  /** Returns what some members hold, as one flat array. */
  Object[] gather(Member[] members) {
    if (members.length == 0) {
      return NOTHING;
    }
    Object[] flat = new Object[members.length];
    for (int i = 0; i < flat.length; i++) {
      Object value = held[members[i].index()];
      if (value == null || value instanceof Object[] || value instanceof Integer) {
        return members.length == 1 && value instanceof Object[] all ? all : flatten(members);
      }
      flat[i] = value;
    }
    return flat;
  }

  private Object[] flatten(Member[] members) {
    int total = 0;
    for (Member member : members) {
      total += size(member);
    }
    Object[] flat = total == 0 ? NOTHING : new Object[total];
    int filled = 0;
    for (int i = 0; filled < total; i++) {
      Object value = held[members[i].index()];
      if (value instanceof Object[] elements) {
        System.arraycopy(elements, 0, flat, filled, elements.length);
        filled += elements.length;
      } else if (value instanceof Integer count) {
        if (count > 0) {
          throw untyped(members[i]);
        }
      } else if (value != null || size(members[i]) > 0) {
        flat[filled++] = value != null ? value : new Region();
      }
    }
    return flat;
  }

  static InvalidIrException untyped(Member result) {
    return new InvalidIrException("the type of " + result + " cannot be inferred");
  }

  @Override
  public int count(Member member) {
    return member.isSingle() ? 1 : size(member);
  }

  @Override
  public Type type(Member member, int index) {
    Object value = requireNonNull(held[member.index()]);
    Object element = value instanceof Object[] elements ? elements[index] : value;
    return element instanceof Value operand ? operand.type : (Type) element;
  }

  @Override
  public @Nullable Attribute constant(Member member) {
    Attribute value = Casts.ifAttribute(held[member.index()]);
return value != null ? value : member.defaultValue();
  }

  @Override
  public boolean hasTypes(Member member) {
    Object value = held[member.index()];
    return value != null && !(value instanceof Integer);
  }

  @Override
  public void inferEach(Member member, Type type) {
    if (member.isSingle()) {
      held[member.index()] = type;
    } else {
      Object[] types = new Object[size(member)];
      Arrays.fill(types, type);
      held[member.index()] = types;
    }
  }

  @Override
  public void inferAll(Member member, List<? extends Type> types) {
    if (member.kind() != MemberKind.REGION) {
      draft.set(member, types.size() == 1 ? types.get(0) : types);
    } else if (member.isSingle()) {
      Block entry = new Block();
      for (Type type : types) {
        entry.addArgument(type, location);
      }
      held[member.index()] = new Region(entry);
    }
  }
}
