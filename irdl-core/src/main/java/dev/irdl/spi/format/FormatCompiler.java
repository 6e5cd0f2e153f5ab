package dev.irdl.spi.format;

import static java.util.Objects.requireNonNull;

import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks a format against a signature, and turns it into steps. This class compiles what all
 * formats share: literals, optional groups, clauses and custom directives.
 */
abstract sealed class FormatCompiler permits OpFormatCompiler, AttrFormatCompiler {
  final String format;
  final Signature signature;
  final List<Element> elements;
  final WrittenMembers coverage;

  /** Whether members are printed with their names where their text would otherwise be bare. */
  final boolean keepsNames;

  private final boolean forOp;
  private final Spacing spacing;
  private final List<CustomDirective.Use> uses = new ArrayList<>();
  private final IdentityHashMap<CustomDirective.Use, CustomDirective> bound =
      new IdentityHashMap<>();

  /** How many optional groups and clauses lie around the element being compiled. */
  private int optionalDepth;

  FormatCompiler(String format, Signature signature, boolean forOp, boolean keepsNames) {
    this.format = format;
    this.signature = signature;
    this.elements = FormatReader.read(format);
    this.coverage = new WrittenMembers(signature);
    this.keepsNames = keepsNames;
    this.forOp = forOp;
    this.spacing = new Spacing(forOp);
  }

  /** Compiles a member or a directive, or returns null if this kind of format has no such thing. */
  abstract @Nullable Step member(Element element, boolean qualified, boolean guarded);

  /** Compiles {@code attr-dict} or one of its kin. */
  abstract Step dictionary(Element.Directive directive);

  /** Returns the {@code attr-dict} that has been compiled, if any. */
  abstract @Nullable DictionaryStep attributes();

  /** Returns whether the anchor of a part is sure to be there once the parser is in that part. */
  abstract boolean impliesAnchor(List<Element> part);

  /**
   * Takes note of an optional group, or refuses it.
   *
   * @param lead the step by which the parser knows that the group is there
   * @param hasUnanchoredMembers whether the part without the anchor holds members
   */
  abstract void addGroup(
      Element.Group group, GroupStep step, Step lead, boolean hasUnanchoredMembers);

  /** Returns the steps. A subclass calls this once, from its constructor. */
  final Step[] compile() {
    return part(elements, null).steps();
  }

  /** Makes the checks that a format needs only once, and returns its uses of custom directives. */
  final List<CustomDirective.Use> check() {
    AmbiguityCheck.check(elements, signature, forOp);
    return List.copyOf(uses);
  }

  /**
   * Returns whether members must be printed with their names, since their bare text would make the
   * format ambiguous. The processor does not see the formats of the types and attributes that
   * members hold, so this is decided on first use.
   */
  final boolean needsNames(boolean hasBareTypes) {
    boolean hasBareText = hasBareTypes;
    for (Member member : signature.constants()) {
      hasBareText |= isWritten(member) && BareText.isWrittenBy(member.storage());
    }
    try {
      if (hasBareText) {
        AmbiguityCheck.check(elements, signature, forOp);
      }
      return false;
    } catch (FormatException ambiguous) {
      return true;
    }
  }

  /** Gives each use of a custom directive, in the order of {@link #uses}, its code. */
  final void bind(List<CustomDirective> directives) {
    if (directives.size() != uses.size()) {
      throw new FormatException(
          0,
          "the format has "
              + uses.size()
              + " custom directives, but "
              + directives.size()
              + " were given");
    }
    for (int i = 0; i < uses.size(); i++) {
      bound.put(uses.get(i), directives.get(i));
    }
  }

  boolean isWritten(Member member) {
    return coverage.values.contains(member);
  }

  /** Returns whether the steps run none of a dialect's own code. */
  boolean isDeclarative() {
    boolean declarative = uses.isEmpty();
    for (Member member : signature.constants()) {
      declarative &= Storages.isStock(member.storage());
    }

    return declarative;
  }

  /** Returns whether a custom directive sees a member. */
  boolean passesToDirective(Member member) {
    for (CustomDirective.Use use : uses) {
      for (CustomDirective.Input input : use.arguments()) {
        if (member.equals(input.member())) {
          return true;
        }
      }
    }
    return false;
  }

  /** The steps of a sequence of elements, and among them that of the anchor, if it is there. */
  @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
  private record Part(Step[] steps, @Nullable Step anchor) {}

  private Part part(List<Element> part, @Nullable Element anchor) {
    List<Step> sequence = new ArrayList<>();
    Step anchorStep = null;
    boolean afterLiteral = false;
    for (int i = 0; i < part.size(); i++) {
      Element element = part.get(i);
      boolean isAnchor = anchor != null && element.offset() == anchor.offset();
      boolean guarded = afterLiteral && isAnchor && impliesAnchor(part);
      int size = sequence.size();
      Step step = element(element, guarded, sequence);
      boolean isSpacedByFormat =
          i + 1 < part.size() && part.get(i + 1) instanceof Element.Whitespace;
      if (!forOp
          && !isSpacedByFormat
          && sequence.size() > size
          && step instanceof AttributeStep parameter) {
        // An absent parameter takes the space before it along.
        sequence.remove(size);
        parameter.printsSpace = true;
      }
      sequence.add(step);
      anchorStep = isAnchor ? step : anchorStep;
      afterLiteral |= element instanceof Element.Literal;
    }
    return new Part(sequence.toArray(new Step[0]), anchorStep);
  }

  /**
   * Compiles one element. It is guarded if it is an anchor after a literal, as in {@code (`if`
   * $x^)?}, so that the parser need not look whether it is there.
   */
  private Step element(Element element, boolean guarded, List<Step> before) {
    if (element instanceof Element.Literal literal) {
      return new LiteralStep(literal.text(), spacing.literal(literal.text()));
    }
    if (element instanceof Element.Whitespace whitespace) {
      spacing.whitespace(whitespace.text());
      noteWhitespace(whitespace);
      return new LiteralStep("", whitespace.text());
    }
    if (element instanceof Element.Group group) {
      return group(group);
    }
    if (element instanceof Element.Clauses clauses) {
      return clauses(clauses);
    }
    if (Element.isDictionary(element)) {
      spacing.dictionary();
      return dictionary((Element.Directive) element);
    }
    if (guarded
        && element instanceof Element.Variable variable
        && coverage.member(variable).isUnit()) {
      coverage.addValue(MemberRange.of(coverage.member(variable)), variable.offset());
      return constant(coverage.member(variable), AttributeStep.Style.IMPLIED, false, false);
    }
    if (spacing.member()) {
      before.add(new LiteralStep("", " "));
    }
    return element instanceof Element.Custom custom
        ? custom(custom)
        : content(element, false, guarded);
  }

  /** Lets a subclass see where the format breaks its lines. */
  void noteWhitespace(Element.Whitespace whitespace) {}

  private Step content(Element element, boolean qualified, boolean guarded) {
    if (Element.isDirective(element, "qualified")) {
      return content(Element.argumentOf(element), true, guarded);
    }
    Step step = member(element, qualified, guarded);
    if (step != null) {
      return step;
    }
    if (element instanceof Element.Text) {
      throw new FormatException(
          element.offset(),
          "a string belongs among the arguments of a custom directive; a literal goes in backquotes");
    }
    throw new FormatException(
        element.offset(),
        Element.isDirective(element, "ref")
            ? "ref(...) belongs among the arguments of a custom directive"
            : "this cannot stand here in the format of "
                + (forOp ? "an op" : "a type or an attribute"));
  }

  final boolean isInOptionalPart() {
    return optionalDepth > 0;
  }

  /** Notes that the format writes these members here. */
  final void addValue(MemberRange span, int offset) {
    coverage.addValue(span, offset);
    requireOmittable(span, offset);
  }

  static FormatException misplacedDictionary(Element.Directive directive) {
    return new FormatException(
        directive.offset(),
        directive.name()
            + " can stand only once, in the format of an op, and outside optional parts");
  }

  final void requireOmittable(MemberRange span, int offset) {
    for (Member member : coverage.members(span)) {
      boolean omittable =
          member.canBeOmitted()
              || (member.kind() == MemberKind.REGION && member.regionRule().minBlocks() == 0);
      if (optionalDepth > 0 && !omittable) {
        throw new FormatException(
            offset,
            member
                + " is required, so it cannot be in an optional part; move it out, or make it optional");
      }
    }
  }

  final AttributeStep constant(
      Member member, AttributeStep.Style style, boolean mayBeAbsent, boolean mayEndOp) {
    Storage<?> storage = keepsNames ? BareText.withNames(member.storage()) : member.storage();
    return new AttributeStep(member, storage, style, mayBeAbsent, mayEndOp);
  }

  private Step group(Element.Group group) {
    optionalDepth++;
    Spacing beforeGroup = spacing.copy();
    int coveredBefore = coverage.count();
    Part then = part(group.then(), group.anchor());
    Spacing afterThen = spacing.startElse(beforeGroup);
    int coveredByThen = coverage.count();
    Part otherwise = part(group.otherwise(), group.anchor());
    spacing.endGroup(afterThen);
    optionalDepth--;
    boolean hasUnanchoredMembers =
        group.isInverted() ? coveredByThen > coveredBefore : coverage.count() > coveredByThen;
    Step anchor = requireNonNull((group.isInverted() ? otherwise : then).anchor());
    if (anchor instanceof LiteralStep) {
      throw new FormatException(
          group.anchor().offset(),
          "a literal cannot be the anchor; put '^' after a member or its type");
    }
    Step lead = Step.firstWithText(then.steps());
    if (lead == null || !lead.canLead()) {
      throw new FormatException(
          group.offset() + 1,
          "nothing tells the parser whether this group is there; start it with a literal or a member");
    }
    GroupStep step =
        new GroupStep(then.steps(), lead, anchor, otherwise.steps(), group.isInverted());
    addGroup(group, step, lead, hasUnanchoredMembers);
    return step;
  }

  private Step clauses(Element.Clauses list) {
    optionalDepth++;
    List<Step[]> clauses = new ArrayList<>();
    Set<String> keywords = new HashSet<>();
    for (List<Element> clause : list.clauses()) {
      int covered = coverage.count();
      Spacing beforeClause = spacing.copy();
      clauses.add(part(clause, Element.soleMember(clause)).steps());
      spacing.endOptional(beforeClause);
      if (!keywords.add(((Element.Literal) clause.get(0)).text()) || covered == coverage.count()) {
        throw new FormatException(
            clause.get(0).offset(),
            "each clause needs a literal of its own and at least one member");
      }
    }
    optionalDepth--;
    return new ClausesStep(clauses);
  }

  private Step custom(Element.Custom custom) {
    List<CustomDirective.Input> inputs = new ArrayList<>();
    for (Element written : custom.arguments()) {
      boolean isRef = Element.isDirective(written, "ref");
      inputs.add(input(isRef ? Element.argumentOf(written) : written, isRef));
    }
    CustomDirective.Use use =
        new CustomDirective.Use(custom.name(), custom.offset(), List.copyOf(inputs));
    uses.add(use);
    return new CustomStep(use, bound, attributes());
  }

  private CustomDirective.Input input(Element argument, boolean isRef) {
    if (argument instanceof Element.Text text && !isRef) {
      return new CustomDirective.Input(null, false, true, text.value());
    }
    if (Element.isDirective(argument, "attr-dict") && (!isRef || attributes() != null)) {
      if (!isRef) {
        dictionary((Element.Directive) argument);
      }
      return new CustomDirective.Input(null, false, isRef, null);
    }
    boolean ofType = Element.isDirective(argument, "type");
    Element named = ofType ? Element.argumentOf(argument) : argument;
    if (!(named instanceof Element.Variable variable)) {
      throw new FormatException(
          named.offset(), "a custom directive takes members, their types, attr-dict and strings");
    }
    Member member = coverage.member(variable);
    if (isRef && !(ofType ? coverage.types : coverage.values).contains(member)) {
      throw new FormatException(
          argument.offset(), "ref(...) can name only what the format has read before this point");
    }
    if (!isRef) {
      if (ofType) {
        coverage.addType(named);
      } else {
        coverage.addValue(MemberRange.of(member), named.offset());
      }
      requireOmittable(MemberRange.of(member), named.offset());
    }
    return new CustomDirective.Input(member, ofType, isRef, null);
  }
}
