package dev.irdl.spi.format;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.ListStorage;
import dev.irdl.spi.storage.Storages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out how the text of a format's elements can start, and whether it can be empty. */
final class Lookahead {

  /** A token that can come first, and the element that would have written it. */
  record Start(String token, Element element) {}

  /** The anchors of the groups around the element in question, which are known to be there. */
  final List<Member> present = new ArrayList<>();

  private final Signature signature;
  private final WrittenMembers names;
  private final boolean forOp;

  Lookahead(Signature signature, WrittenMembers names, boolean forOp) {
    this.signature = signature;
    this.names = names;
    this.forOp = forOp;
  }

  /** Returns how the first element that has text starts. The parser looks for nothing else. */
  List<Start> lead(List<Element> elements) {
    for (Element element : elements) {
      if (!(element instanceof Element.Whitespace)) {
        return tokens(element).stream().map(token -> new Start(token, element)).toList();
      }
    }
    return List.of();
  }

  /** Returns every way in which a sequence can start. */
  List<Start> starts(List<Element> elements) {
    List<Start> starts = new ArrayList<>();
    for (Element element : elements) {
      if (element instanceof Element.Group group) {
        starts.addAll(lead(group.then()));
        inElsePart(group, () -> starts.addAll(starts(group.otherwise())));
      } else if (element instanceof Element.Clauses list) {
        list.clauses().forEach(clause -> starts.addAll(lead(clause)));
      } else {
        starts.addAll(lead(List.of(element)));
      }
      if (!canBeEmpty(element)) {
        break;
      }
    }
    return starts;
  }

  /**
   * Returns the element that is present whenever the anchor's part is printed, if there is one. An
   * attribute prints that part for any of the parameters in it.
   */
  @Nullable Element certainAnchor(Element.Group group) {
    return forOp ? group.anchor() : Element.soleMember(group.anchoredPart());
  }

  /** Runs a check on a group's else part, knowing that an anchor there has text. */
  void inElsePart(Element.Group group, Runnable check) {
    Member anchor = memberInElsePart(group);
    int known = present.size();
    if (anchor != null) {
      present.add(anchor);
    }
    check.run();
    present.subList(known, present.size()).clear();
  }

  /** Returns the member that is sure to have text whenever a group's else part is printed. */
  private @Nullable Member memberInElsePart(Element.Group group) {
    Element anchor = group.isInverted() ? certainAnchor(group) : null;
    MemberRange span = anchor == null ? null : spanOf(anchor);
    Member member = span == null ? null : span.member();
    // An empty list counts as present, and has no text, unless it is the default.
    return member != null && isBareList(member) && !isEmptyList(member.defaultValue())
        ? null
        : member;
  }

  private static boolean isEmptyList(@Nullable Attribute value) {
    return ArrayAttr.of(List.of()).equals(value)
        || (value instanceof DenseArrayAttr dense && dense.size() == 0);
  }

  List<String> tokens(Element element) {
    if (element instanceof Element.Literal literal) {
      return List.of(literal.text());
    }
    if (Element.isDictionary(element)) {
      return List.of(
          Element.isDirective(element, "attr-dict")
              ? "{"
              : Element.isDirective(element, "prop-dict") ? "<" : "attributes");
    }
    if (Element.isDirective(element, "var")) {
      return FirstTokens.of(Storages.attribute(Attribute.class));
    }
    List<Member> parameters = parametersOf(element);
    if (!parameters.isEmpty()) {
      return isStruct(element)
          ? parameters.stream().map(Member::name).toList()
          : FirstTokens.of(
              Element.isDirective(element, "qualified")
                  ? Storages.attribute(Attribute.class)
                  : parameters.get(0).storage());
    }
    MemberRange span = spanOf(element);
    if (span == null) {
      return Element.isDirective(element, "functional-type") ? List.of("(") : List.of();
    }
    if (span.arity() == Arity.NESTED) {
      return List.of("(");
    }
    if (isType(element)) {
      List<String> tokens = new ArrayList<>(List.of(FirstTokens.TYPE, "("));
      if (!Element.isDirective(element, "qualified") && span.strippedDefinition() != null) {
        tokens.add("<");
        tokens.addAll(
            span.arity() == Arity.SINGLE
                ? BareText.startsOf(span.strippedDefinition())
                : List.of());
      }
      return tokens;
    }
    return switch (span.kind()) {
      case OPERAND, RESULT -> List.of("%");
      case REGION -> List.of("{");
      case SUCCESSOR -> List.of("^");
      case PROPERTY, ATTRIBUTE, PARAMETER -> {
        Member member = requireNonNull(span.member());
        yield FirstTokens.of(
            Element.isDirective(element, "qualified")
                ? Storages.attribute(Attribute.class)
                : isBareList(member)
                    ? ((ListStorage<?>) member.storage()).element()
                    : member.storage());
      }
    };
  }

  boolean canBeEmpty(Element element) {
    if (element instanceof Element.Group group) {
      return memberInElsePart(group) == null
          && group.otherwise().stream().allMatch(this::canBeEmpty);
    }
    if (isStruct(element) || Element.isDirective(unqualified(element), "params")) {
      return parametersOf(element).stream().allMatch(Member::canBeOmitted);
    }
    MemberRange span = spanOf(element);
    if (span == null) {
      return element instanceof Element.Whitespace
          || element instanceof Element.Clauses
          || Element.isDictionary(element);
    }
    return names.members(span).stream()
        .allMatch(
            member -> (!member.isSingle() || isBareList(member)) && !present.contains(member));
  }

  /** Returns the members whose values or types an element writes. */
  @Nullable MemberRange spanOf(Element element) {
    Element plain = unqualified(element);
    return names.span(isType(plain) ? Element.argumentOf(plain) : plain);
  }

  /** Returns what {@code params} or {@code struct} lists, and nothing for any other element. */
  List<Member> parametersOf(Element element) {
    if (isStruct(element)) {
      return ((Element.Directive) unqualified(element))
          .arguments().stream()
              .flatMap(
                  argument ->
                      argument instanceof Element.Variable variable
                          ? Stream.of(names.member(variable))
                          : signature.members().stream())
              .toList();
    }
    return Element.isDirective(unqualified(element), "params") ? signature.members() : List.of();
  }

  boolean isBareList(Member member) {
    return !forOp && member.storage() instanceof ListStorage;
  }

  static boolean isStruct(Element element) {
    return Element.isDirective(unqualified(element), "struct");
  }

  static boolean isType(Element element) {
    return Element.isDirective(unqualified(element), "type");
  }

  private static Element unqualified(Element element) {
    return Element.isDirective(element, "qualified") ? Element.argumentOf(element) : element;
  }
}
