package dev.irdl.spi.format;

import static java.util.Objects.requireNonNull;

import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.ListStorage;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a format against a signature, and turns it into steps. */
final class FormatCompiler {
  private final String format;
  private final Signature signature;
  private final boolean forOp;

  /** Whether members are printed with their names where their text would otherwise be bare. */
  private final boolean keepsNames;

  private boolean hasBareTypes;
  private final WrittenMembers coverage;
  private final Spacing spacing;
  private final IdentityHashMap<CustomDirective.Use, CustomDirective> bound =
      new IdentityHashMap<>();
  private @Nullable DictionaryStep attributes;
  private @Nullable DictionaryStep properties;

  /** How many optional groups and clauses lie around the element being compiled. */
  private int optionalDepth;

  private final List<CustomDirective.Use> uses = new ArrayList<>();
  final List<Element> elements;
  private final List<GroupStep> lossy = new ArrayList<>();

  /** Where the last literal that is always written stands. What follows it may end the op. */
  private int lastLiteral = -1;

  /** Whether a line break of the format comes after the last literal that is always written. */
  private boolean mayStartLine;

  final Step[] steps;

  /**
   * The groups that hold members besides their anchor. An op that would lose one is printed in
   * generic form.
   */
  final GroupStep[] lossyGroups;

  final List<VariableStep> variables = new ArrayList<>();
  final InferencePlan plan;
  final List<Member> writtenTypes;
  boolean usesWholeLists;

  FormatCompiler(String format, Signature signature, boolean forOp) {
    this(format, signature, forOp, false);
  }

  private FormatCompiler(String format, Signature signature, boolean forOp, boolean keepsNames) {
    this.format = format;
    this.keepsNames = keepsNames;
    this.spacing = new Spacing(forOp);
    this.signature = signature;
    this.forOp = forOp;
    this.coverage = new WrittenMembers(signature);
    this.elements = FormatReader.read(format);
    for (Element element : elements) {
      lastLiteral = element instanceof Element.Literal ? element.offset() : lastLiteral;
    }
    this.steps = part(elements, null).steps();
    this.lossyGroups = lossy.toArray(new GroupStep[0]);
    this.writtenTypes = List.copyOf(coverage.types);
    Set<String> given = new HashSet<>();
    for (VariableStep step : variables) {
      given.addAll(Inference.variablesBoundBy(step.variable));
    }
    this.plan = InferencePlan.forParser(signature, writtenTypes, given);
    if (forOp) {
      finishOp(format.stripTrailing().length());
    }
  }

  /** Makes the checks that a format needs only once, and returns its uses of custom directives. */
  List<CustomDirective.Use> check() {
    AmbiguityCheck.check(elements, signature, forOp);
    return List.copyOf(uses);
  }

  /**
   * Returns this format, or one that prints members with their names if their bare text would make
   * it ambiguous. The processor does not see the formats of the types and attributes that members
   * hold, so this is decided on first use.
   */
  FormatCompiler unambiguous() {
    boolean hasBareText = hasBareTypes;
    for (Member member : signature.constants()) {
      hasBareText |= isWritten(member) && BareText.isWrittenBy(member.storage());
    }
    try {
      if (hasBareText) {
        AmbiguityCheck.check(elements, signature, forOp);
      }
      return this;
    } catch (FormatException ambiguous) {
      return new FormatCompiler(format, signature, forOp, true);
    }
  }

  /** Gives each use of a custom directive, in the order of {@link #uses}, its code. */
  FormatCompiler bind(List<CustomDirective> directives) {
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
    return this;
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
    for (VariableStep step : variables) {
      declarative &= Storages.isStock(step.storage);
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

  private void finishOp(int end) {
    if (attributes == null) {
      throw new FormatException(
          end, "the format needs attr-dict, so that attributes are not lost; add it");
    }
    for (Member member : signature.members()) {
      if (isWritten(member) || member.kind() == MemberKind.RESULT) {
        continue;
      }
      if (!member.kind().isConstant()) {
        throw new FormatException(end, "the format omits " + member + "; add $" + member.name());
      }
      if (member.isNative() && properties == null) {
        throw new FormatException(
            end, member + " is native, so attr-dict cannot hold it; add $" + member.name());
      }
      if (!member.isSizes() || dividesWholeList(member)) {
        (member.kind() == MemberKind.PROPERTY && properties != null ? properties : attributes)
            .add(member);
      }
    }
    if (!plan.asked().isEmpty()) {
      Member member = plan.asked().get(0);
      throw new FormatException(
          end,
          "the type of "
              + member
              + " cannot be inferred; add type($"
              + member.name()
              + "), tie it to another member with a @Var, or write an @Infer method");
    }
  }

  private boolean dividesWholeList(Member sizes) {
    for (MemberKind kind : coverage.wholeLists) {
      if (sizes.equals(signature.layout(kind).sizes())) {
        return true;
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
      // An attribute's group opens for any of its parameters, so its anchor may be absent too.
      boolean guarded = afterLiteral && isAnchor && (forOp || Element.soleMember(part) != null);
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
      mayStartLine |= whitespace.text().equals("\n") && whitespace.offset() > lastLiteral;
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

  private Step content(Element element, boolean qualified, boolean guarded) {
    MemberRange span = coverage.span(element);
    if (span != null && (forOp || span.member() != null)) {
      return value(span, element.offset(), qualified, guarded);
    }
    if (element instanceof Element.Directive directive) {
      List<Element> arguments = directive.arguments();
      if (directive.name().equals("qualified")) {
        return content(arguments.get(0), true, guarded);
      }
      if (forOp && directive.name().equals("type")) {
        MemberRange typed = type(arguments.get(0));
        AttrDefinition stripped = qualified ? null : typed.strippedDefinition();
        boolean isBare = !BareText.startsOf(stripped).isEmpty();
        boolean keepsName = isBare && (keepsNames || typed.arity() != Arity.SINGLE);
        hasBareTypes |= isBare && !keepsName;
        return new ListStep.OfTypes(typed, stripped, keepsName);
      }
      if (forOp && optionalDepth == 0 && directive.name().equals("var")) {
        VariableStep step = VariableStep.of(arguments.get(0), signature, mayPrecedeColon(element));
        variables.add(step);
        return step;
      }
      if (forOp && directive.name().equals("functional-type")) {
        return new FunctionalTypeStep(type(arguments.get(0)), type(arguments.get(1)));
      }
      if (!forOp && (directive.name().equals("params") || directive.name().equals("struct"))) {
        return parameters(directive, qualified);
      }
    }
    if (element instanceof Element.Text) {
      throw new FormatException(
          element.offset(),
          "a string belongs among the arguments of a custom directive; a literal goes in backquotes");
    }
    boolean isRef = Element.isDirective(element, "ref");
    throw new FormatException(
        element.offset(),
        isRef
            ? "ref(...) belongs among the arguments of a custom directive"
            : "this cannot stand here in the format of "
                + (forOp ? "an op" : "a type or an attribute"));
  }

  private boolean mayPrecedeColon(Element element) {
    return elements.stream()
        .filter(
            next ->
                next.offset() > element.offset()
                    && (next instanceof Element.Literal || next instanceof Element.Group))
        .findFirst()
        .filter(next -> !(next instanceof Element.Literal literal) || literal.text().equals(":"))
        .isPresent();
  }

  private MemberRange type(Element argument) {
    MemberRange span = coverage.addType(argument);
    usesWholeLists |= span.member() == null;
    requireOmittable(span, argument.offset());
    return span;
  }

  private void requireOmittable(MemberRange span, int offset) {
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

  private Step value(MemberRange span, int offset, boolean qualified, boolean guarded) {
    coverage.addValue(span, offset);
    requireOmittable(span, offset);
    Member member = span.member();
    usesWholeLists |= member == null;
    boolean mayEndOp = forOp && offset > lastLiteral && !guarded;
    if (mayEndOp
        && mayStartLine
        && span.arity() != Arity.SINGLE
        && (span.kind().isConstant() || span.kind() == MemberKind.SUCCESSOR)) {
      throw new FormatException(
          offset,
          "the format is ambiguous: this may be absent, and the next line could be taken for it; put a keyword before it");
    }
    if (member != null && member.kind().isConstant()) {
      boolean bare = !forOp && member.storage() instanceof ListStorage;
      AttributeStep.Style style =
          qualified
              ? AttributeStep.Style.QUALIFIED
              : bare ? AttributeStep.Style.ELEMENTS : AttributeStep.Style.STORED;
      return constant(member, style, !member.isSingle() && !guarded, mayEndOp);
    }
    if (span.kind() == MemberKind.REGION) {
      boolean needsBlock = true;
      for (Member region : coverage.members(span)) {
        needsBlock &=
            region.regionRule().minBlocks() > 0
                || (region.regionRule().implicit() && region.isSingle() && optionalDepth > 0);
      }
      return new ListStep.OfRegions(span, needsBlock);
    }
    return span.kind() == MemberKind.OPERAND
        ? new ListStep.OfOperands(span)
        : new ListStep.OfSuccessors(span, mayEndOp);
  }

  private AttributeStep constant(
      Member member, AttributeStep.Style style, boolean mayBeAbsent, boolean mayEndOp) {
    Storage<?> storage = keepsNames ? BareText.withNames(member.storage()) : member.storage();
    return new AttributeStep(member, storage, style, mayBeAbsent, mayEndOp);
  }

  private DictionaryStep dictionary(Element.Directive directive) {
    boolean ofProperties = directive.name().equals("prop-dict");
    if (!forOp || optionalDepth > 0 || (ofProperties ? properties : attributes) != null) {
      throw new FormatException(
          directive.offset(),
          directive.name()
              + " can stand only once, in the format of an op, and outside optional parts");
    }
    DictionaryStep step = new DictionaryStep(directive.name());
    if (ofProperties) {
      properties = step;
    } else {
      attributes = step;
    }
    return step;
  }

  private Step parameters(Element.Directive directive, boolean qualified) {
    boolean named = directive.name().equals("struct");
    List<AttributeStep> parameters = new ArrayList<>();
    for (Element given : named ? directive.arguments() : List.of(directive)) {
      boolean isUnbracketed = Element.isDirective(given, "elements");
      Element argument = isUnbracketed ? Element.argumentOf(given) : given;
      if (!(argument instanceof Element.Variable) && !Element.isDirective(argument, "params")) {
        throw new FormatException(
            argument.offset(), "struct takes parameters, or 'params' for all of them");
      }
      for (Member member :
          argument instanceof Element.Variable variable
              ? List.of(coverage.member(variable))
              : signature.members()) {
        coverage.addValue(MemberRange.of(member), argument.offset());
        requireOmittable(MemberRange.of(member), argument.offset());
        if (!named && !member.isSingle() && member.index() < signature.members().size() - 1) {
          throw new FormatException(
              argument.offset(),
              "the format is ambiguous: "
                  + member
                  + " is optional but not last; use struct(params)");
        }
        AttributeStep.Style style =
            qualified ? AttributeStep.Style.QUALIFIED : AttributeStep.Style.STORED;
        if (isUnbracketed && member.storage() instanceof ListStorage<?> list) {
          if (list.element().firstToken() == Storage.FirstToken.KEYWORD) {
            throw new FormatException(
                given.offset(),
                "the format is ambiguous: the next name could be an element of "
                    + member
                    + "; keep its brackets");
          }
          style = AttributeStep.Style.ELEMENTS;
        }
        parameters.add(constant(member, style, false, false));
      }
    }
    return new ParametersStep(parameters, named);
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
    if (hasUnanchoredMembers && !forOp) {
      throw new FormatException(
          group.otherPart().get(0).offset(),
          "a parameter in the part without the anchor would be lost whenever the anchor is there; move it out");
    }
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
    if (!forOp && !(lead instanceof LiteralStep) && Element.soleMember(group.then()) == null) {
      throw new FormatException(
          group.offset() + 1,
          "any parameter opens this group, so its first may be absent; start it with a literal");
    }
    GroupStep step =
        new GroupStep(then.steps(), lead, anchor, otherwise.steps(), group.isInverted());
    if (hasUnanchoredMembers || Element.soleMember(group.anchoredPart()) == null) {
      lossy.add(step);
    }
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
    return new CustomStep(use, bound, attributes);
  }

  private CustomDirective.Input input(Element argument, boolean isRef) {
    if (argument instanceof Element.Text text && !isRef) {
      return new CustomDirective.Input(null, false, true, text.value());
    }
    if (Element.isDirective(argument, "attr-dict") && (!isRef || attributes != null)) {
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
