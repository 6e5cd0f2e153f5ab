package dev.irdl.spi.format;

import static java.util.stream.Collectors.joining;

import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tracks which members and types a format has spelled out, and refuses any that it spells twice.
 */
final class WrittenMembers {
  private final Signature signature;
  final Set<Member> values = new HashSet<>();
  final Set<Member> types = new LinkedHashSet<>();

  /** The kinds whose members are read as one list, which their stored sizes must then divide. */
  final Set<MemberKind> wholeLists = new HashSet<>();

  WrittenMembers(Signature signature) {
    this.signature = signature;
  }

  /** Returns how many values and types have been spelled out so far. */
  int count() {
    return values.size() + types.size();
  }

  Member member(Element.Variable variable) {
    Member member = signature.find(variable.name());
    if (member == null || member.isSizes()) {
      String names =
          signature.members().stream()
              .filter(each -> !each.isSizes())
              .map(each -> "$" + each.name())
              .collect(joining(", "));
      throw new FormatException(
          variable.offset(),
          "there is no member '"
              + variable.name()
              + "'; "
              + (names.isEmpty() ? "there are none" : "use one of " + names));
    }
    return member;
  }

  /** Returns what an element names: one member, or all of a kind. */
  @Nullable MemberRange span(Element element) {
    if (element instanceof Element.Variable variable) {
      return MemberRange.of(member(variable));
    }
    for (MemberKind kind :
        List.of(MemberKind.OPERAND, MemberKind.RESULT, MemberKind.REGION, MemberKind.SUCCESSOR)) {
      if (Element.isDirective(element, kind + "s")) {
        return new MemberRange(kind, null);
      }
    }
    return null;
  }

  List<Member> members(MemberRange span) {
    return span.member() == null ? signature.members(span.kind()) : List.of(span.member());
  }

  void addValue(MemberRange span, int offset) {
    if (span.kind() == MemberKind.RESULT) {
      throw new FormatException(
          offset, "a format can give only the types of results; wrap this in type(...)");
    }
    for (Member member : members(span)) {
      if (!values.add(member)) {
        throw new FormatException(
            offset,
            member + " is in the format twice; remove one, or use ref(...) in a custom directive");
      }
      if (span.member() == null && member.arity() == Arity.NESTED) {
        throw new FormatException(
            offset, member + " is a list of lists, so name each operand instead");
      }
    }
    if (span.member() == null) {
      wholeLists.add(span.kind());
    }
  }

  /** Notes the argument of a {@code type} directive, and returns what it names. */
  MemberRange addType(Element argument) {
    MemberRange span = typed(argument);
    for (Member member : members(span)) {
      if (!types.add(member)) {
        throw new FormatException(
            argument.offset(), "the type of " + member + " is in the format twice; remove one");
      }
    }
    if (span.member() == null && span.kind() == MemberKind.RESULT) {
      wholeLists.add(span.kind());
    }
    return span;
  }

  MemberRange typed(Element argument) {
    MemberRange span = span(argument);
    if (span == null || !span.kind().isTyped()) {
      throw new FormatException(argument.offset(), "only operands and results have types");
    }
    return span;
  }
}
