package dev.irdl.format;

import dev.irdl.signature.Arity;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import dev.irdl.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses formats in which one element would read text that was printed for the next. */
final class Ambiguity {
  private final Signature signature;

  private Ambiguity(Signature signature) {
    this.signature = signature;
  }

  static void check(List<Element> elements, Signature signature) {
    new Ambiguity(signature).check(elements, List.of());
  }

  private void check(List<Element> elements, List<Element> after) {
    for (int i = 0; i < elements.size(); i++) {
      Element element = elements.get(i);
      List<Element> rest = new ArrayList<>(elements.subList(i + 1, elements.size()));
      rest.addAll(after);
      if (element instanceof Element.Group group) {
        check(group.then(), rest);
        check(group.otherwise(), rest);
      } else if (element instanceof Element.Clauses clauses) {
        for (List<Element> clause : clauses.clauses()) {
          check(clause, rest);
        }
      }
      for (Element next : starts(rest)) {
        String problem = conflict(element, next, rest);
        if (problem != null) {
          throw new FormatException(next.offset(), "the format is ambiguous: " + problem);
        }
      }
    }
  }

  /** Returns the elements whose text can come first. */
  private List<Element> starts(List<Element> elements) {
    List<Element> starts = new ArrayList<>();
    for (Element element : elements) {
      if (element instanceof Element.Group group) {
        starts.addAll(starts(group.then()).subList(0, Math.min(1, starts(group.then()).size())));
        starts.addAll(starts(group.otherwise()));
      } else if (element instanceof Element.Clauses clauses) {
        for (List<Element> clause : clauses.clauses()) {
          starts.add(clause.get(0));
        }
      } else if (!(element instanceof Element.Whitespace)) {
        starts.add(element);
      }
      if (!canBeEmpty(element)) {
        break;
      }
    }
    return starts;
  }

  private boolean canBeEmpty(Element element) {
    if (element instanceof Element.Group group) {
      for (Element part : group.otherwise()) {
        if (!canBeEmpty(part)) {
          return false;
        }
      }
      return true;
    }
    Member member = memberOf(element);
    return member != null
        ? !member.isSingle()
        : element instanceof Element.Whitespace
            || element instanceof Element.Clauses
            || isDictionary(element);
  }

  private static boolean isDictionary(Element element) {
    return element instanceof Element.Directive directive && directive.name().contains("-dict");
  }

  private @Nullable Member memberOf(Element element) {
    return element instanceof Element.Variable variable ? signature.find(variable.name()) : null;
  }

  private boolean is(Element element, MemberKind kind) {
    Member member = memberOf(element);
    return member != null ? member.kind() == kind : Element.isDirective(element, kind + "s");
  }

  private static boolean isLiteral(Element element, String text) {
    return element instanceof Element.Literal literal && literal.text().equals(text);
  }

  private @Nullable String conflict(Element element, Element next, List<Element> rest) {
    Member member = memberOf(element);
    if (member != null
        && member.kind().isConstant()
        && member.storage().mayEndInType()
        && isLiteral(next, ":")) {
      return member
          + " would take this ':' for the start of its own type; put another literal here, or give the member a plain Java type";
    }
    if (Element.isDirective(element, "attr-dict")
        && (is(next, MemberKind.REGION) || isLiteral(next, "{"))) {
      return "attr-dict would take this brace for its own; use attr-dict-with-keyword";
    }
    if (element instanceof Element.Group group) {
      List<Element> first = starts(group.then());
      if (!first.isEmpty()
          && first.get(0) instanceof Element.Literal literal
          && isLiteral(next, literal.text())
          && canBeEmpty(group)) {
        return "the optional group before this starts with the same literal; start it with another";
      }
    }
    if (member == null || member.isSingle() || member.kind().isConstant()) {
      return null;
    }
    if (member.kind() == MemberKind.REGION
        && Element.isDirective(next, "attr-dict")
        && member.arity() == Arity.OPTIONAL) {
      return member + " would take the attributes for its own brace; use attr-dict-with-keyword";
    }
    boolean clash = is(next, member.kind());
    if (isLiteral(next, ",") && member.arity() != Arity.OPTIONAL && rest.contains(next)) {
      for (Element second : starts(rest.subList(rest.indexOf(next) + 1, rest.size()))) {
        clash |= is(second, member.kind());
      }
    }
    return clash
        ? "nothing says where " + member + " ends; put it in brackets, or a keyword after it"
        : null;
  }
}
