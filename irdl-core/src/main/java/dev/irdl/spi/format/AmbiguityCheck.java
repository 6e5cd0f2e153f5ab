package dev.irdl.spi.format;

import dev.irdl.spi.format.Lookahead.Start;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses formats in which one element would read text that was printed for the next. Wherever the
 * parser looks ahead to decide, what it looks for must differ from all that can follow.
 */
final class AmbiguityCheck {

  /** What may follow a type or an attribute. */
  private static final List<String> SEPARATORS = List.of(",", ":", "=", "->", ")", "]", "}", ">");

  private final Lookahead ahead;
  private final WrittenMembers names;
  private final boolean forOp;

  /** What may follow the whole format. */
  private List<String> surroundings = List.of();

  private AmbiguityCheck(Signature signature, boolean forOp) {
    this.names = new WrittenMembers(signature);
    this.forOp = forOp;
    this.ahead = new Lookahead(signature, names, forOp);
  }

  static void check(List<Element> elements, Signature signature, boolean forOp) {
    AmbiguityCheck ambiguity = new AmbiguityCheck(signature, forOp);
    if (!forOp) {
      ambiguity.noteSurroundings(elements);
    }
    ambiguity.check(elements, List.of());
  }

  /**
   * Works out what can follow the text of a type or an attribute. That is any separator after
   * {@code !d.name} or {@code !d.name<...>}. Any other text is printed as {@code !d<name ...>}, or
   * without its name only if it has a clear end.
   */
  private void noteSurroundings(List<Element> format) {
    List<Start> starts = ahead.starts(format);
    if (format.stream().allMatch(ahead::canBeEmpty)) {
      checkLast(starts, SEPARATORS);
    }
    surroundings =
        starts.stream().anyMatch(start -> start.token().equals("<")) ? SEPARATORS : List.of(">");
  }

  private static void checkLast(List<Start> optional, List<String> next) {
    for (Start start : optional) {
      if (next.contains(start.token())) {
        throw ambiguous(
            start.element(),
            "this may be absent, and the text around may go on the same way; put the format between `<` and `>`");
      }
    }
  }

  private void check(List<Element> elements, List<Element> after) {
    for (int i = 0; i < elements.size(); i++) {
      Element element = elements.get(i);
      List<Element> rest = new ArrayList<>(elements.subList(i + 1, elements.size()));
      rest.addAll(after);
      if (element instanceof Element.Group group) {
        checkAnchored(group.anchoredPart(), ahead.certainAnchor(group), true, rest);
        check(group.otherPart(), rest);
        ahead.inElsePart(
            group,
            () -> checkChoice(group, ahead.lead(group.then()), concat(group.otherwise(), rest)));
      } else if (element instanceof Element.Clauses list) {
        for (List<Element> clause : list.clauses()) {
          checkAnchored(clause, Element.soleMember(clause), false, concat(List.of(list), rest));
          checkChoice(list, ahead.lead(clause), rest);
        }
      } else if (element instanceof Element.Whitespace space && space.text().isEmpty()) {
        checkJoin(i == 0 ? null : elements.get(i - 1), rest);
      } else {
        checkChoice(
            element, ahead.canBeEmpty(element) ? ahead.lead(List.of(element)) : List.of(), rest);
        checkEnd(element, rest);
        checkParameters(element, rest);
        checkPunctuation(element, rest);
        checkLineStart(element, rest);
      }
    }
  }

  private void checkAnchored(
      List<Element> part, @Nullable Element anchor, boolean isGroup, List<Element> after) {
    int before = ahead.present.size();
    MemberRange span = anchor == null ? null : ahead.spanOf(anchor);
    if (span != null && span.member() != null) {
      ahead.present.add(span.member());
    }
    for (Element element : part) {
      // Where a group's list of regions is empty, the op is written in generic form.
      MemberRange regions = isGroup ? ahead.spanOf(element) : null;
      if (regions != null && regions.kind() == MemberKind.REGION) {
        ahead.present.addAll(names.members(regions));
      }
    }
    check(withoutImpliedUnit(part, anchor), after);
    ahead.present.subList(before, ahead.present.size()).clear();
  }

  /** Drops an anchor that has no text, as in {@code (`volatile` $isVolatile^)?}. */
  private List<Element> withoutImpliedUnit(List<Element> part, @Nullable Element anchor) {
    boolean isImplied =
        anchor instanceof Element.Variable variable
            && names.member(variable).isUnit()
            && part.stream()
                .anyMatch(
                    element ->
                        element instanceof Element.Literal && element.offset() < variable.offset());
    return isImplied ? part.stream().filter(element -> !element.equals(anchor)).toList() : part;
  }

  /** Fails if two words with no space between them would read as one. The first may be the name. */
  private void checkJoin(@Nullable Element before, List<Element> rest) {
    if (before instanceof Element.Custom
        || before instanceof Element.Whitespace
        || (before instanceof Element.Literal literal && !FormatReader.isKeyword(literal.text()))
        || startsWithSpace(rest)) {
      return;
    }
    boolean afterNumber =
        before instanceof Element.Variable variable
            && names.member(variable).kind().isConstant()
            && names.member(variable).storage().firstToken() == Storage.FirstToken.NUMBER;
    List<Element> unspaced =
        rest.stream()
            .filter(
                next ->
                    !Element.isDictionary(next)
                        && !(next instanceof Element.Group group && startsWithSpace(group.then())))
            .toList();
    for (Start next : ahead.starts(unspaced)) {
      // A word may follow a number as its unit, unless it looks like an exponent or like hex.
      boolean isUnitOfNumber =
          afterNumber
              && next.element() instanceof Element.Literal
              && !next.token().matches("([eE][0-9]|x\\p{XDigit}).*");
      // A stripped member starts with '<', '#', '!', a space or other punctuation, so it never
      // joins.
      if ((before instanceof Element.Literal
              ? FirstTokens.continuesWord(next.token())
              : FirstTokens.continuesName(next.token()))
          && !isUnitOfNumber
          && !ahead.tokens(next.element()).contains("<")) {
        throw ambiguous(
            next.element(), "this would run into the word before it; remove the `` between them");
      }
    }
  }

  private static boolean startsWithSpace(List<Element> elements) {
    return !elements.isEmpty()
        && elements.get(0) instanceof Element.Whitespace space
        && !space.text().isEmpty();
  }

  /** Fails if the token that says an optional element is there can also be what follows it. */
  private void checkChoice(Element optional, List<Start> own, List<Element> rest) {
    if (rest.stream().allMatch(ahead::canBeEmpty)) {
      checkLast(own, surroundings);
    }
    for (Start mine : own) {
      for (Start next : ahead.starts(rest)) {
        if (FirstTokens.overlap(mine.token(), next.token())) {
          throw ambiguous(next.element(), advice(optional, next.element()));
        }
      }
    }
  }

  private String advice(Element optional, Element next) {
    if (Element.isDirective(optional, "attr-dict")) {
      return "attr-dict would take this brace for its own; use attr-dict-with-keyword";
    }
    MemberRange span = ahead.spanOf(optional);
    String subject = span == null ? "the optional part before this" : describe(optional, span);
    return Element.isDirective(next, "attr-dict")
        ? subject + " would take the attributes for its own brace; use attr-dict-with-keyword"
        : subject
            + " may be absent, and this starts the same way; put a keyword before one of them";
  }

  /** Fails if a literal and the next would be printed as an arrow, or as the start of a comment. */
  private void checkPunctuation(Element element, List<Element> rest) {
    if (!(element instanceof Element.Literal literal) || startsWithSpace(rest)) {
      return;
    }
    List<Start> starts = ahead.starts(rest);
    List<String> next = starts.stream().map(Start::token).toList();
    // An attribute whose text is no plain name is printed within angle brackets.
    boolean closes = next.contains(">") || (!forOp && rest.stream().allMatch(ahead::canBeEmpty));
    boolean joinsSlash =
        starts.stream().anyMatch(start -> start.token().equals("/") && mayBeJoined(start, rest));
    if ((literal.text().equals("-") && closes) || (literal.text().equals("/") && joinsSlash)) {
      throw ambiguous(
          element, "this would be read as one token with what follows it; put ` ` after it");
    }
  }

  /** Returns whether a `` anywhere before a token could remove the space in front of it. */
  private static boolean mayBeJoined(Start start, List<Element> sequence) {
    return holds(
        sequence,
        element ->
            element instanceof Element.Whitespace space
                && space.text().isEmpty()
                && space.offset() < start.element().offset());
  }

  /** Fails if a line could start like the next op, with operands that may be absent and a '='. */
  private void checkLineStart(Element element, List<Element> rest) {
    if (!(element instanceof Element.Whitespace space && space.text().equals("\n"))
        || !holds(
            rest, later -> later instanceof Element.Literal sign && sign.text().equals("="))) {
      return;
    }
    for (Start start : ahead.starts(rest)) {
      MemberRange span = ahead.spanOf(start.element());
      if (start.token().equals("%") && span != null && span.arity() != Arity.SINGLE) {
        throw ambiguous(
            start.element(),
            "this could be taken for the next op's results; put a keyword before it");
      }
    }
  }

  /** Fails if an element would go on reading into what follows it. */
  private void checkEnd(Element element, List<Element> rest) {
    MemberRange span = ahead.spanOf(element);
    Member member = span == null ? null : span.member();
    if (span == null) {
      return;
    }
    boolean isConstant = member != null && member.kind().isConstant();
    boolean isList =
        (member != null && isConstant)
            ? ahead.isBareList(member)
            : (span.arity() == Arity.VARIADIC || span.arity() == Arity.NESTED);
    for (Start next : ahead.starts(rest)) {
      boolean takesColon =
          member != null
              && isConstant
              && (member.storage().mayEndInType() || isQualifiedValue(element, member));
      if (takesColon && next.token().equals(":")) {
        throw ambiguous(
            next.element(),
            member
                + " would take this ':' for the start of its own type; put another literal here, or give the member a plain Java type");
      }
      if (isConstant
          && member != null
          && member.storage().firstToken() == Storage.FirstToken.SYMBOL
          && next.token().equals(":")
          && ahead.starts(following(next.element(), rest)).stream()
              .anyMatch(second -> second.token().equals(":"))) {
        throw ambiguous(
            next.element(),
            member + " would take two colons for a nested symbol; put another literal here");
      }
      if (isList && next.token().equals(",")) {
        List<Element> beyond = following(next.element(), rest);
        if ((forOp && beyond.stream().allMatch(ahead::canBeEmpty))
            || ahead.starts(beyond).stream()
                .anyMatch(
                    second ->
                        ahead.tokens(element).stream()
                            .anyMatch(own -> FirstTokens.overlap(own, second.token())))) {
          throw endless(next.element(), describe(element, span));
        }
      }
    }
  }

  /** Fails if {@code params} or {@code struct} would go on reading into what follows it. */
  private void checkParameters(Element element, List<Element> rest) {
    List<Member> members = ahead.parametersOf(element);
    boolean isOpen = Lookahead.isStruct(element) || members.stream().anyMatch(Member::canBeOmitted);
    boolean takesColon =
        members.stream()
            .anyMatch(
                member -> member.storage().mayEndInType() || isQualifiedValue(element, member));
    for (Start next : ahead.starts(rest)) {
      if ((isOpen && next.token().equals(",")) || (takesColon && next.token().equals(":"))) {
        throw endless(next.element(), "the list of parameters");
      }
    }
  }

  private static FormatException endless(Element at, String list) {
    return ambiguous(
        at, "nothing says where " + list + " ends; put it in brackets, or a keyword after it");
  }

  /**
   * Returns whether a number or a string is written as a whole attribute, which may have a type.
   */
  private static boolean isQualifiedValue(Element element, Member member) {
    Storage.FirstToken first = member.storage().firstToken();
    return Element.isDirective(element, "qualified")
        && (first == Storage.FirstToken.NUMBER || first == Storage.FirstToken.STRING);
  }

  /** Returns what follows an element that is in a sequence, or in one of its optional parts. */
  private static List<Element> following(Element wanted, List<Element> sequence) {
    for (int i = 0; i < sequence.size(); i++) {
      List<Element> rest = sequence.subList(i + 1, sequence.size());
      if (sequence.get(i).offset() == wanted.offset()) {
        return rest;
      }
      for (List<Element> part : partsOf(sequence.get(i))) {
        if (holds(part, wanted::equals)) {
          return concat(following(wanted, part), rest);
        }
      }
    }
    return List.of();
  }

  private static List<List<Element>> partsOf(Element element) {
    if (element instanceof Element.Group group) {
      return List.of(group.then(), group.otherwise());
    }
    return element instanceof Element.Clauses list ? list.clauses() : List.of();
  }

  /** Returns whether an element of a sequence, or of its optional parts, passes a test. */
  private static boolean holds(List<Element> sequence, Predicate<Element> test) {
    return sequence.stream()
        .anyMatch(
            element ->
                test.test(element)
                    || partsOf(element).stream().anyMatch(part -> holds(part, test)));
  }

  private static String describe(Element element, MemberRange span) {
    String what =
        span.member() == null ? "the list of " + span.kind() + "s" : span.member().toString();
    return Lookahead.isType(element) ? "the type of " + what : what;
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static FormatException ambiguous(Element at, String problem) {
    return new FormatException(at.offset(), "the format is ambiguous: " + problem);
  }
}
