package dev.irdl.assembly;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.ir.Operation;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import java.util.ArrayList;
import java.util.List;

/** Finds the constants of an op that its custom syntax has not written, so that none is lost. */
public final class Unwritten {
  private Unwritten() {}

  /** Returns the op's attributes and properties, but for sizes, defaults and those named. */
  public static DictionaryAttr of(Operation op, String... written) {
    List<Member> members = new ArrayList<>();
    DictionaryAttr attributes = undeclared(op);
    List<String> names = List.of(written);
    for (Member member : op.getDefinition().signature().constants()) {
      if (!member.isSizes() && !names.contains(member.name())) {
        members.add(member);
      }
    }
    for (String name : names) {
      attributes = attributes.without(name);
    }
    return attributes.withAll(stored(op, members));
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
    DictionaryAttr entries = DictionaryAttr.EMPTY;
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      Attribute value = op.getStored(member);
      if (value != null && !value.equals(member.defaultValue())) {
        entries = entries.with(member.name(), value);
      }
    }
    return entries;
  }
}
