package dev.irdl.internal.assembly;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the constants of an op that its custom syntax has not written, so that none is lost. */
public final class ElidedAttributes {
  private ElidedAttributes() {}

  /** Returns the op's attributes and properties, but for sizes, defaults and those named. */
  public static DictionaryAttr of(Operation op, String... written) {
    DictionaryAttr attributes = undeclared(op);
    for (int i = 0; i < written.length && !attributes.isEmpty(); i++) {
      attributes = attributes.without(written[i]);
    }
    List<Member> unwritten = new ArrayList<>();
    List<Member> constants = op.getDefinition().signature().constants();
    for (int i = 0; i < constants.size(); i++) {
      Member member = constants.get(i);
      if (op.getStored(member) != null
          && !member.isSizes()
          && !Arrays.asList(written).contains(member.name())) {
        unwritten.add(member);
      }
    }
    return attributes.withAll(stored(op, unwritten));
  }

  /** Returns the attributes that the op's definition does not declare. */
  public static DictionaryAttr undeclared(Operation op) {
    DictionaryAttr attributes = op.getAttributes();
    if (!attributes.isEmpty()) {
      for (Member member : op.getDefinition().signature().members(MemberKind.ATTRIBUTE)) {
        attributes = attributes.without(member.name());
      }
    }
    return attributes;
  }

  /** Returns what the op stores for some of its members, but for defaults. */
  public static DictionaryAttr stored(Operation op, List<Member> members) {
    Map<StringAttr, Attribute> entries = null;
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      Attribute value = unlessDefault(op, member);
      if (value != null) {
        entries = entries == null ? new HashMap<>() : entries;
        entries.put(member.key(), value);
      }
    }
    return entries == null ? DictionaryAttr.EMPTY : DictionaryAttr.ofEntries(entries);
  }

  /** Returns what the op stores for a member, or null if that is nothing or the default. */
  public static @Nullable Attribute unlessDefault(Operation op, Member member) {
    Attribute value = op.getStored(member);
    return value == null || value.equals(member.defaultValue()) ? null : value;
  }
}
