package dev.irdl.spi.format;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A {@code custom} directive. It converts between members and the Java values that its methods
 * take.
 */
final class CustomStep extends Step {
  private final CustomDirective.Use use;
  private final Map<CustomDirective.Use, CustomDirective> bound;
  private final @Nullable DictionaryStep dictionary;

  CustomStep(
      CustomDirective.Use use,
      Map<CustomDirective.Use, CustomDirective> bound,
      @Nullable DictionaryStep dictionary) {
    this.use = use;
    this.bound = bound;
    this.dictionary = dictionary;
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    Object[] arguments = new Object[use.arguments().size()];
    for (int i = 0; i < arguments.length; i++) {
      CustomDirective.Input input = use.arguments().get(i);
      arguments[i] = input.isRef() ? parsed(input, frame) : new MemberSlot(input, frame);
    }
    requireNonNull(bound.get(use)).parse(parser, new CustomDirective.Arguments(arguments));
  }

  private record MemberSlot(CustomDirective.Input input, ParseState frame) implements Slot<Object> {
    @Override
    public void set(Object value) {
      Member member = input.member();
      if (member == null) {
        frame.addAttributes((DictionaryAttr) value);
      } else {
        (input.ofType() ? frame.types : frame.values)[member.index()] =
            member.kind().isConstant() ? encode(member.storage(), value) : value;
      }
    }
  }

  @SuppressWarnings("unchecked") // The processor has checked that the slot has the member's type.
  private static <T> Attribute encode(Storage<T> storage, Object value) {
    return storage.encode((T) value);
  }

  private static Object parsed(CustomDirective.Input input, ParseState frame) {
    Member member = input.member();
    if (member == null) {
      return input.text() != null ? input.text() : frame.attributes;
    }
    if (member.kind().isConstant()) {
      Attribute value = Objects.requireNonNullElse(frame.constant(member), AbsentAttr.VALUE);
      Constraint stored = member.storage().constraint();
      if ((member.isSingle() || !(value instanceof AbsentAttr)) && !stored.matches(value)) {
        stored.verify(member.toString(), value, new Bindings());
      }
      return decode(member, value);
    }
    Object held = (input.ofType() ? frame.types : frame.values)[member.index()];
    return shaped(
        member, held instanceof List<?> list ? list : held == null ? List.of() : List.of(held));
  }

  private static Object decode(Member member, Attribute value) {
    return member.isSingle() || member.isUnit()
        ? member.storage().decode(value)
        : member.storage().decodeOptional(value);
  }

  private static Object shaped(Member member, List<?> elements) {
    if (member.isSingle() && elements.isEmpty()) {
      throw new InvalidIrException(member + " is missing");
    }
    return switch (member.arity()) {
      case SINGLE -> elements.get(0);
      case OPTIONAL -> elements.isEmpty() ? Optional.empty() : Optional.of(elements.get(0));
      case VARIADIC, NESTED -> elements;
    };
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    Object[] arguments = new Object[use.arguments().size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = held(use.arguments().get(i), subject);
    }
    requireNonNull(bound.get(use)).print(printer, new CustomDirective.Arguments(arguments));
  }

  private Object held(CustomDirective.Input input, Object subject) {
    Member member = input.member();
    if (member == null) {
      return input.text() != null
          ? input.text()
          : requireNonNull(dictionary).entries((Operation) subject);
    }
    if (member.kind().isConstant()) {
      return decode(member, AttributeStep.valueOf(subject, member));
    }
    Operation op = (Operation) subject;
    if (member.arity() == Arity.NESTED) {
      List<List<Value>> groups = op.getOperandGroups(member.name());
      List<List<Type>> types = new ArrayList<>();
      for (int i = 0; input.ofType() && i < groups.size(); i++) {
        types.add(Value.typesOf(groups.get(i)));
      }
      return input.ofType() ? types : groups;
    }
    if (input.ofType()) {
      return shaped(member, MemberRange.of(member).types(op));
    }
    return shaped(
        member,
        switch (member.kind()) {
          case OPERAND -> op.getOperands(member.name());
          case REGION -> op.getRegions(member.name());
          default -> op.getSuccessors(member.name());
        });
  }

  @Override
  boolean isPresent(Object subject) {
    for (CustomDirective.Input input : use.arguments()) {
      Member member = input.member();
      if (member != null
          && !input.isRef()
          && (member.kind().isConstant()
              ? AttributeStep.isPresent(subject, member)
              : MemberRange.of(member).isPresent((Operation) subject))) {
        return true;
      }
    }
    return false;
  }
}
