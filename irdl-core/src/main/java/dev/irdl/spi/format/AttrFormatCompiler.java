package dev.irdl.spi.format;

import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.ListStorage;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles the format of a type or an attribute, whose members are all parameters. */
final class AttrFormatCompiler extends FormatCompiler {
  final Step[] steps;

  AttrFormatCompiler(String format, Signature signature) {
    this(format, signature, false);
  }

  private AttrFormatCompiler(String format, Signature signature, boolean keepsNames) {
    super(format, signature, /* forOp= */ false, keepsNames);
    this.steps = compile();
  }

  /** Returns this format, or one that keeps its members' names if it {@link #needsNames}. */
  AttrFormatCompiler unambiguous() {
    return needsNames(/* hasBareTypes= */ false)
        ? new AttrFormatCompiler(format, signature, true)
        : this;
  }

  @Override
  @Nullable Step member(Element element, boolean qualified, boolean guarded) {
    if (element instanceof Element.Variable variable) {
      Member member = coverage.member(variable);
      addValue(MemberRange.of(member), variable.offset());
      AttributeStep.Style style =
          qualified
              ? AttributeStep.Style.QUALIFIED
              : member.storage() instanceof ListStorage
                  ? AttributeStep.Style.ELEMENTS
                  : AttributeStep.Style.STORED;
      return constant(member, style, !member.isSingle() && !guarded, false);
    }
    return Element.isDirective(element, "params") || Element.isDirective(element, "struct")
        ? parameters((Element.Directive) element, qualified)
        : null;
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
        addValue(MemberRange.of(member), argument.offset());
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

  @Override
  Step dictionary(Element.Directive directive) {
    throw misplacedDictionary(directive);
  }

  @Override
  @Nullable DictionaryStep attributes() {
    return null;
  }

  /** A group opens for any of its parameters, so with several, its anchor may be absent too. */
  @Override
  boolean impliesAnchor(List<Element> part) {
    return Element.soleMember(part) != null;
  }

  @Override
  void addGroup(Element.Group group, GroupStep step, Step lead, boolean hasUnanchoredMembers) {
    if (hasUnanchoredMembers) {
      throw new FormatException(
          group.otherPart().get(0).offset(),
          "a parameter in the part without the anchor would be lost whenever the anchor is there; move it out");
    }
    if (!(lead instanceof LiteralStep) && Element.soleMember(group.then()) == null) {
      throw new FormatException(
          group.offset() + 1,
          "any parameter opens this group, so its first may be absent; start it with a literal");
    }
  }
}
