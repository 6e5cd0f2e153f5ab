package dev.irdl.spi.format;

import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.Storages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles an op's format: its operands, types, regions, successors and dictionaries. */
final class OpFormatCompiler extends FormatCompiler {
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

  private final List<GroupStep> lossy = new ArrayList<>();
  private @Nullable DictionaryStep attributes;
  private @Nullable DictionaryStep properties;
  private boolean hasBareTypes;

  /** Where the last literal that is always written stands. What follows it may end the op. */
  private int lastLiteral = -1;

  /** Whether a line break of the format comes after the last literal that is always written. */
  private boolean mayStartLine;

  OpFormatCompiler(String format, Signature signature) {
    this(format, signature, false);
  }

  private OpFormatCompiler(String format, Signature signature, boolean keepsNames) {
    super(format, signature, /* forOp= */ true, keepsNames);
    for (Element element : elements) {
      lastLiteral = element instanceof Element.Literal ? element.offset() : lastLiteral;
    }
    this.steps = compile();
    this.lossyGroups = lossy.toArray(new GroupStep[0]);
    this.writtenTypes = List.copyOf(coverage.types);
    Set<String> given = new HashSet<>();
    for (VariableStep step : variables) {
      given.addAll(Inference.variablesBoundBy(step.variable));
    }
    this.plan = InferencePlan.forParser(signature, writtenTypes, given);
    finish(format.stripTrailing().length());
  }

  /** Returns this format, or one that keeps its members' names if it {@link #needsNames}. */
  OpFormatCompiler unambiguous() {
    return needsNames(hasBareTypes) ? new OpFormatCompiler(format, signature, true) : this;
  }

  @Override
  boolean isDeclarative() {
    boolean declarative = super.isDeclarative();
    for (VariableStep step : variables) {
      declarative &= Storages.isStock(step.storage);
    }
    return declarative;
  }

  @Override
  @Nullable Step member(Element element, boolean qualified, boolean guarded) {
    MemberRange span = coverage.span(element);
    if (span != null) {
      return value(span, element.offset(), qualified, guarded);
    }
    if (!(element instanceof Element.Directive directive)) {
      return null;
    }
    List<Element> arguments = directive.arguments();
    return switch (directive.name()) {
      case "type" -> types(type(arguments.get(0)), qualified);
      case "functional-type" ->
          new FunctionalTypeStep(type(arguments.get(0)), type(arguments.get(1)));
      case "var" -> isInOptionalPart() ? null : variable(directive);
      default -> null;
    };
  }

  private Step value(MemberRange span, int offset, boolean qualified, boolean guarded) {
    addValue(span, offset);
    Member member = span.member();
    usesWholeLists |= member == null;
    boolean mayEndOp = offset > lastLiteral && !guarded;
    if (mayEndOp
        && mayStartLine
        && span.arity() != Arity.SINGLE
        && (span.kind().isConstant() || span.kind() == MemberKind.SUCCESSOR)) {
      throw new FormatException(
          offset,
          "the format is ambiguous: this may be absent, and the next line could be taken for it; put a keyword before it");
    }
    if (member != null && member.kind().isConstant()) {
      AttributeStep.Style style =
          qualified ? AttributeStep.Style.QUALIFIED : AttributeStep.Style.STORED;
      return constant(member, style, !member.isSingle() && !guarded, mayEndOp);
    }
    if (span.kind() == MemberKind.REGION) {
      boolean needsBlock = true;
      for (Member region : coverage.members(span)) {
        needsBlock &=
            region.regionRule().minBlocks() > 0
                || (region.regionRule().implicit() && region.isSingle() && isInOptionalPart());
      }
      return new ListStep.OfRegions(span, needsBlock);
    }
    return span.kind() == MemberKind.OPERAND
        ? new ListStep.OfOperands(span)
        : new ListStep.OfSuccessors(span, mayEndOp);
  }

  private Step types(MemberRange typed, boolean qualified) {
    AttrDefinition stripped = qualified ? null : typed.strippedDefinition();
    boolean isBare = !BareText.startsOf(stripped).isEmpty();
    boolean keepsName = isBare && (keepsNames || typed.arity() != Arity.SINGLE);
    hasBareTypes |= isBare && !keepsName;
    return new ListStep.OfTypes(typed, stripped, keepsName);
  }

  private Step variable(Element.Directive directive) {
    VariableStep step =
        VariableStep.of(Element.argumentOf(directive), signature, mayPrecedeColon(directive));
    variables.add(step);
    return step;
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

  @Override
  Step dictionary(Element.Directive directive) {
    boolean ofProperties = directive.name().equals("prop-dict");
    if (isInOptionalPart() || (ofProperties ? properties : attributes) != null) {
      throw misplacedDictionary(directive);
    }
    DictionaryStep step = new DictionaryStep(directive.name());
    if (ofProperties) {
      properties = step;
    } else {
      attributes = step;
    }
    return step;
  }

  @Override
  @Nullable DictionaryStep attributes() {
    return attributes;
  }

  @Override
  void noteWhitespace(Element.Whitespace whitespace) {
    mayStartLine |= whitespace.text().equals("\n") && whitespace.offset() > lastLiteral;
  }

  @Override
  boolean impliesAnchor(List<Element> part) {
    return true;
  }

  @Override
  void addGroup(Element.Group group, GroupStep step, Step lead, boolean hasUnanchoredMembers) {
    if (hasUnanchoredMembers || Element.soleMember(group.anchoredPart()) == null) {
      lossy.add(step);
    }
  }

  /** Puts the properties that nothing writes into a dictionary, and refuses other omissions. */
  private void finish(int end) {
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
}
