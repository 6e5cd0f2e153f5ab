package dev.irdl.spi.format;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.ir.Operation;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.storage.ListStorage;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** A property, a declared attribute or a parameter. */
final class AttributeStep extends Step {
  /** How the value is written. */
  enum Style {
    /** As its storage says. */
    STORED,
    /** As a whole attribute, with its dialect's prefix and its type. */
    QUALIFIED,
    /** As the elements of a list with no brackets. */
    ELEMENTS,
    /** Not at all: it is a unit, which the literal before it stands for. */
    IMPLIED
  }

  final Member member;
  private final Storage<?> storage;
  private final Style style;
  private final boolean mayBeAbsent;
  private final boolean mayEndOp;

  /** Whether a space is printed before the value, and so left out with it. */
  boolean printsSpace;

  AttributeStep(
      Member member, Storage<?> storage, Style style, boolean mayBeAbsent, boolean mayEndOp) {
    this.mayEndOp = mayEndOp;
    this.member = member;
    this.storage = storage;
    this.style = style;
    this.mayBeAbsent = mayBeAbsent;
  }

  /**
   * Returns what an op or an attribute holds for a member, else its default, else {@link
   * AbsentAttr}.
   */
  static Attribute valueOf(Object subject, Member member) {
    return subject instanceof Operation op
        ? op.getConstant(member)
        : ((Attribute) subject).getParameters().get(member.index());
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    if (mayBeAbsent && !isNext(parser)) {
      return;
    }
    frame.values[member.index()] =
        switch (style) {
          case STORED -> storage.parse(parser);
          case QUALIFIED -> parser.attribute();
          case ELEMENTS -> ((ListStorage<?>) storage).parseElements(parser);
          case IMPLIED -> UnitAttr.VALUE;
        };
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    Attribute value = valueOf(subject, member);
    if (value instanceof AbsentAttr) {
      return;
    }
    if (printsSpace) {
      printer.print(' ');
    }
    switch (style) {
      case STORED -> storage.print(value, printer);
      case QUALIFIED -> printer.print(value);
      case ELEMENTS -> ((ListStorage<?>) storage).printElements(value, printer);
      case IMPLIED -> {}
    }
  }

  @Override
  boolean canLead() {
    return style != Style.IMPLIED;
  }

  @Override
  boolean isNext(AttrParser parser) {
    if (mayEndOp && isPastOp(parser)) {
      return false;
    }
    return switch (style) {
      case STORED -> storage.isNext(parser);
      case QUALIFIED -> parser.atAttribute();
      case ELEMENTS -> ((ListStorage<?>) storage).isElementNext(parser);
      case IMPLIED -> true;
    };
  }

  @Override
  boolean isPresent(Object subject) {
    return isPresent(subject, member);
  }

  /** Returns whether an op or an attribute holds a value for a member other than its default. */
  static boolean isPresent(Object subject, Member member) {
    Attribute value = valueOf(subject, member);
    return !(value instanceof AbsentAttr) && !value.equals(member.defaultValue());
  }
}
