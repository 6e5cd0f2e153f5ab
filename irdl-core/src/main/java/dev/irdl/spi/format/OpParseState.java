package dev.irdl.spi.format;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what the steps of a format have read into an op. */
final class OpParseState extends ParseState implements InferencePlan.Target {
  OpParseState(Signature signature) {
    super(signature);
  }

  Operation finish(OpDefinition definition, FormatCompiler format, OpParser parser) {
    Signature signature = definition.signature();
    List<Member> members = signature.members();
    OpDraft op = new OpDraft(definition);
    if (!attributes.isEmpty()) {
      takeDeclared(signature);
    }
    if (format.usesWholeLists) {
      divideWholeLists(signature);
    }
    List<Member> operands = signature.members(MemberKind.OPERAND);
    for (int i = 0; i < operands.size(); i++) {
      // A custom directive may have left its slot unset.
      if (operands.get(i).isSingle() && values[operands.get(i).index()] == null) {
        throw new InvalidIrException(operands.get(i) + " is missing");
      }
    }
    for (int i = 0; i < format.writtenTypes.size(); i++) {
      requireTypeForEach(format.writtenTypes.get(i));
    }
    Bindings bindings = new Bindings();
    for (int i = 0; i < variables.size(); i++) {
      VarConstraint variable = format.variables.get(i).variable;
      variable.verify("variable '" + variable.name() + "'", variables.get(i), bindings);
    }
    format.plan.runWithBound(this, bindings);
    // A member that nothing was inferred from may still contradict what was written for a variable.
    for (int i = 0; i < members.size() && !variables.isEmpty(); i++) {
      if (members.get(i).kind().isTyped()
          || (members.get(i).kind().isConstant() && constant(members.get(i)) != null)) {
        check(members.get(i), bindings);
      }
    }
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      Object held =
          member.kind() == MemberKind.OPERAND
              ? resolve(member, parser)
              : member.kind() == MemberKind.RESULT ? types[i] : values[i];
      if (held != null) {
        op.set(member, held);
      } else if (member.isSingle()
          && member.kind() != MemberKind.REGION
          && !member.kind().isConstant()) {
        throw new InvalidIrException(member + " is missing");
      }
    }
    return op.addAttributes(attributes).createAsGiven();
  }

  private void takeDeclared(Signature signature) {
    for (int i = 0; i < attributes.names().size(); i++) {
      Member member = signature.findConstant(attributes.names().get(i));
      if (member != null && !member.isNative()) {
        values[member.index()] = attributes.values().get(i);
      }
    }
  }

  /**
   * Shares out what {@code operands}, {@code type(results)} and the like have read among the
   * members.
   */
  private void divideWholeLists(Signature signature) {
    for (MemberKind kind :
        List.of(MemberKind.OPERAND, MemberKind.RESULT, MemberKind.REGION, MemberKind.SUCCESSOR)) {
      Layout layout = signature.layout(kind);
      @Nullable Object[] slots = kind == MemberKind.RESULT ? types : values;
      if (slots[indexOfAll(kind)] instanceof List<?> all) {
        Attribute sizes = layout.sizes() == null ? null : constant(layout.sizes());
        layout.verify(all.size(), sizes);
        for (Member member : layout.members()) {
          int start = layout.start(member, all.size(), sizes);
          slots[member.index()] =
              all.subList(start, start + layout.size(member, all.size(), sizes));
        }
      }
    }
    if (types[indexOfAll(MemberKind.OPERAND)] instanceof List<?> all) {
      int total = 0;
      for (Member member : signature.members(MemberKind.OPERAND)) {
        total += count(member);
      }
      if (total != all.size()) {
        throw new InvalidIrException(
            "has " + total + " operands, but " + all.size() + " types for them");
      }
      int start = 0;
      for (Member member : signature.members(MemberKind.OPERAND)) {
        types[member.index()] = all.subList(start, start + count(member));
        start += count(member);
      }
    }
  }

  private void requireTypeForEach(Member member) {
    if (member.arity() == Arity.NESTED) {
      types[member.index()] = flat(types[member.index()]);
    }
    int typeCount = size(types[member.index()]);
    if (typeCount != count(member)) {
      throw new InvalidIrException(
          member
              + " needs "
              + count(member)
              + (count(member) == 1 ? " type" : " types")
              + ", but is given "
              + typeCount);
    }
  }

  private static int size(@Nullable Object held) {
    return held instanceof List<?> list ? list.size() : held == null ? 0 : 1;
  }

  private static List<Object> flat(@Nullable Object held) {
    List<Object> elements = new ArrayList<>();
    for (Object element : held instanceof List<?> list ? list : List.of()) {
      if (element instanceof List<?> group) {
        elements.addAll(group);
      } else {
        elements.add(element);
      }
    }
    return elements;
  }

  private @Nullable Object resolve(Member member, OpParser parser) {
    Object held = values[member.index()];
    if (held instanceof OperandRef operand) {
      return parser.resolve(operand, type(member, 0));
    }
    if (!(held instanceof List<?> list)) {
      return null;
    }
    List<Object> resolved = new ArrayList<>(list.size());
    int next = 0;
    for (int i = 0; i < list.size(); i++) {
      if (list.get(i) instanceof List<?> group) {
        List<Value> inner = new ArrayList<>();
        for (Object operand : group) {
          inner.add(parser.resolve((OperandRef) operand, type(member, next++)));
        }
        resolved.add(inner);
      } else {
        resolved.add(parser.resolve((OperandRef) list.get(i), type(member, next++)));
      }
    }
    return resolved;
  }

  @Override
  public int count(Member member) {
    if (member.isSingle()) {
      return 1;
    }
    if (member.kind() == MemberKind.RESULT) {
      return size(types[member.index()]);
    }
    return member.arity() == Arity.NESTED
        ? flat(values[member.index()]).size()
        : size(values[member.index()]);
  }

  @Override
  public Type type(Member member, int index) {
    Object held = types[member.index()];
    return held instanceof Type type ? type : (Type) ((List<?>) requireNonNull(held)).get(index);
  }

  @Override
  public boolean hasTypes(Member member) {
    return types[member.index()] != null;
  }

  @Override
  public void inferEach(Member member, Type type) {
    types[member.index()] = type;
  }

  @Override
  public void inferAll(Member member, List<? extends Type> inferred) {
    if (member.kind() == MemberKind.OPERAND && inferred.size() != count(member)) {
      throw new InvalidIrException(
          member + " must have " + inferred.size() + " values, but has " + count(member));
    }
    types[member.index()] = inferred;
  }
}
