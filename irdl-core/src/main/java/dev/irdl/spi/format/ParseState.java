package dev.irdl.spi.format;
import dev.irdl.internal.attribute.Casts;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the steps of a format have read so far. Each member has a slot for its value and one for its
 * type, and after those each kind has one for all its members together. A slot holds null, one
 * element, a list of them, or a list of lists.
 */
class ParseState {
  private static final int KINDS = MemberKind.values().length;

  final @Nullable Object[] values;
  final @Nullable Object[] types;
  DictionaryAttr attributes = DictionaryAttr.EMPTY;

  /** The value of each {@code var} directive, in order. */
  final List<Attribute> variables = new ArrayList<>();

  private final int memberCount;

  ParseState(Signature signature) {
    memberCount = signature.members().size();
    values = new Object[memberCount + KINDS];
    types = new Object[memberCount + KINDS];
  }

  final int indexOf(MemberRange span) {
    Member member = span.member();
    return member != null ? member.index() : indexOfAll(span.kind());
  }

  @SuppressWarnings("EnumOrdinal") // The slots live no longer than one parse.
  final int indexOfAll(MemberKind kind) {
    return memberCount + kind.ordinal();
  }

  final void addAttributes(DictionaryAttr more) {
    attributes = attributes.withAll(more);
  }

  /** Returns what was read for a constant member, or else its default. */
  public final @Nullable Attribute constant(Member member) {
    Attribute value = Casts.ifAttribute(values[member.index()]);
return value != null && !(value instanceof AbsentAttr) ? value : member.defaultValue();
  }
}
