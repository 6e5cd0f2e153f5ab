package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and writes an op's flat lists and slots by member, and keeps the stored sizes right. */
final class MemberAccess {
  private MemberAccess() {}

  static Member member(Operation op, String name, MemberKind kind) {
    Member member = op.getDefinition().signature().find(name);
    if (member == null || member.kind() != kind) {
      throw new IllegalArgumentException(
          "'" + op.getName() + "' has no " + kind + " '" + name + "'");
    }
    return member;
  }

  static int start(Operation op, Member member) {
    Layout layout = member.layout();
    return layout.start(member, total(op, member), storedSizes(op, layout));
  }

  static int count(Operation op, Member member) {
    if (member.isSingle()) {
      return 1;
    }
    Layout layout = member.layout();
    return layout.size(member, total(op, member), storedSizes(op, layout));
  }

  private static @Nullable Attribute storedSizes(Operation op, Layout layout) {
    Member sizes = layout.sizes();
    return sizes == null ? null : op.getStored(sizes);
  }

  private static int total(Operation op, Member member) {
    return switch (member.kind()) {
      case OPERAND -> op.getOperandCount();
      case RESULT -> op.getResultCount();
      case REGION -> op.getRegionCount();
      case SUCCESSOR -> op.getSuccessorCount();
      case PROPERTY, ATTRIBUTE, PARAMETER ->
          throw new IllegalArgumentException(member + " is in no list");
    };
  }

  static <T> List<T> slice(Operation op, String name, MemberKind kind, List<T> all) {
    Member member = member(op, name, kind);
    int start = start(op, member);
    return all.subList(start, start + count(op, member));
  }

  static List<Value> operands(Operation op, String name) {
    Member member = member(op, name, MemberKind.OPERAND);
    return op.operands(op.getStart(member), count(op, member));
  }

  static List<List<Value>> operandGroups(Operation op, String name) {
    Member member = member(op, name, MemberKind.OPERAND);
    DenseArrayAttr sizes = (DenseArrayAttr) op.getConstant(groupSizes(op.getDefinition(), member));
    List<List<Value>> groups = new ArrayList<>(sizes.size());
    int start = start(op, member);
    for (int i = 0; i < sizes.size(); i++) {
      groups.add(op.operands(start, (int) sizes.getLong(i)));
      start += (int) sizes.getLong(i);
    }
    return Collections.unmodifiableList(groups);
  }

  static Member groupSizes(OpDefinition definition, Member member) {
    String sizes = member.companion();
    if (sizes == null) {
      throw new IllegalArgumentException(
          member + " of '" + definition + "' is not a list of lists");
    }
    return definition.signature().member(sizes);
  }

  static DenseArrayAttr sizesOf(List<? extends List<?>> groups) {
    int[] sizes = new int[groups.size()];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = groups.get(i).size();
    }
    return DenseArrayAttr.ofInts(sizes);
  }

  static List<Value> flatten(List<? extends List<? extends Value>> groups) {
    List<Value> values = new ArrayList<>();
    for (List<? extends Value> group : groups) {
      values.addAll(group);
    }
    return values;
  }

  static void requireArity(OpDefinition definition, Member member, int count) {
    if (member.isSingle() ? count != 1 : member.arity() == Arity.OPTIONAL && count > 1) {
      throw new InvalidIrException(
          member
              + " of '"
              + definition
              + "' takes "
              + (member.isSingle() ? "exactly" : "at most")
              + " one value, not "
              + count);
    }
  }

  /** A variable that a front end has failed to find must not pass for an absent member. */
  static Object requireGiven(OpDefinition definition, Member member, @Nullable Object value) {
    if (value == null) {
      throw new NullPointerException(
          "'" + definition + "' cannot take null as '" + member.name() + "'");
    }
    return value;
  }

  static void setOperands(Operation op, String name, List<? extends Value> values) {
    Member member = member(op, name, MemberKind.OPERAND);
    if (member.arity() == Arity.NESTED) {
      throw new IllegalArgumentException(member + " of '" + op.getName() + "' is a list of lists");
    }
    requireArity(op.getDefinition(), member, values.size());
    splice(op, member, values);
  }

  static void setOperandGroups(
      Operation op, String name, List<? extends List<? extends Value>> groups) {
    Member member = member(op, name, MemberKind.OPERAND);
    Member sizes = groupSizes(op.getDefinition(), member);
    splice(op, member, flatten(groups));
    setAttribute(op, sizes.name(), sizesOf(groups));
  }

  private static void splice(Operation op, Member member, List<? extends Value> values) {
    int start = start(op, member);
    int count = count(op, member);
    if (count == values.size()) {
      for (Value value : values) {
        value.requireAlive();
      }
      for (int i = 0; i < count; i++) {
        op.setOperand(start + i, values.get(i));
      }
      return;
    }
    Layout layout = op.getDefinition().signature().layout(MemberKind.OPERAND);
    Member stored = layout.sizes();
    int[] sizes = new int[layout.members().size()];
    for (Member other : layout.members()) {
      sizes[other.position()] = other.equals(member) ? values.size() : count(op, other);
      if (stored == null && !other.equals(member) && !other.isSingle()) {
        throw new IllegalArgumentException(
            member
                + " of '"
                + op.getName()
                + "' must keep the size of "
                + other
                + ", which is "
                + count);
      }
    }
    List<Value> all = new ArrayList<>(op.getOperands());
    all.subList(start, start + count).clear();
    all.addAll(start, values);
    op.replaceOperands(all);
    if (stored != null) {
      setAttribute(op, stored.name(), DenseArrayAttr.ofInts(sizes));
    }
  }

  /** Returns the position of the member that holds a successor, or -1 if none is declared. */
  private static int successorAt(Operation op, int index) {
    Member[] members = op.definition.members.successors;
    if (members.length == 0 || members[0].layout().variableCount() == 0) {
      return index < members.length ? index : -1;
    }
    for (Member member : members) {
      if (index < start(op, member) + count(op, member)) {
        return member.position();
      }
    }
    return -1;
  }

  static Optional<List<Value>> forwarded(Operation op, int index) {
    int position = successorAt(op, index);
    Member operands = position < 0 ? null : op.definition.members.forwarded[position];
    if (operands == null) {
      return Optional.empty();
    }
    if (operands.arity() != Arity.NESTED) {
      return Optional.of(op.operands(op.getStart(operands), count(op, operands)));
    }
    Member successor = op.definition.members.successors[position];
    int group = index - start(op, successor);
    if (count(op, operands) == 0) {
      return Optional.of(List.of());
    }
    DenseArrayAttr sizes =
        (DenseArrayAttr) op.getConstant(groupSizes(op.getDefinition(), operands));
    int start = start(op, operands) + GroupStarts.of(op, sizes, group);
    return Optional.of(op.operands(start, (int) sizes.getLong(group)));
  }

  static void setForwarded(Operation op, int index, List<? extends Value> values) {
    int position = successorAt(op, index);
    Member operands = position < 0 ? null : op.definition.members.forwarded[position];
    if (operands == null) {
      throw new IllegalStateException(
          "'" + op.getName() + "' does not say which operands go to successor #" + index);
    }
    String name = operands.name();
    if (operands.arity() != Arity.NESTED) {
      setOperands(op, name, values);
      return;
    }
    List<List<? extends Value>> groups = new ArrayList<>(operandGroups(op, name));
    groups.set(index - start(op, op.definition.members.successors[position]), values);
    setOperandGroups(op, name, groups);
  }

  static Attribute properties(Operation op) {
    op.requireAlive();
    if (!op.getDefinition().isRegistered()) {
      return Objects.requireNonNullElse(op.properties[0], DictionaryAttr.EMPTY);
    }
    Map<String, Attribute> entries = new HashMap<>();
    for (Member member : op.getDefinition().signature().members(MemberKind.PROPERTY)) {
      Attribute value = op.getStored(member);
      if (value != null) {
        entries.put(member.name(), value);
      }
    }
    return DictionaryAttr.of(entries);
  }

  private static @Nullable Member property(Operation op, String name) {
    Member member = op.getDefinition().signature().find(name);
    return member != null && member.kind() == MemberKind.PROPERTY ? member : null;
  }

  /** Returns the properties of an unregistered op if they have names, and else none. */
  private static DictionaryAttr unregisteredProperties(Operation op) {
    return !op.getDefinition().isRegistered() && op.properties[0] instanceof DictionaryAttr all
        ? all
        : DictionaryAttr.EMPTY;
  }

  static Optional<Attribute> attribute(Operation op, String name) {
    Member property = property(op, name);
    if (property != null) {
      return Optional.ofNullable(op.getStored(property));
    }
    Optional<Attribute> found = unregisteredProperties(op).get(name);
    return found.isPresent() ? found : op.getAttributes().get(name);
  }

  static void setAttribute(Operation op, String name, Attribute value) {
    op.requireAlive();
    boolean remove = requireNonNull(value) instanceof AbsentAttr;
    Member property = property(op, name);
    DictionaryAttr holder = unregisteredProperties(op);
    if (property != null) {
      store(
          op,
          property.position(),
          remove ? op.getDefinition().defaultProperties[property.position()] : value);
    } else if (holder.get(name).isPresent()) {
      store(op, 0, remove ? holder.without(name) : holder.with(name, value));
    } else {
      op.verified = false;
      op.ownExtras().attributes =
          remove ? op.getAttributes().without(name) : op.getAttributes().with(name, value);
    }
  }

  /**
   * Copies before it writes, because ops share their arrays with their definitions and their
   * clones.
   */
  static void store(Operation op, int slot, @Nullable Attribute value) {
    if (!Objects.equals(op.properties[slot], value)) {
      @Nullable Attribute[] changed = new Attribute[op.properties.length];
      System.arraycopy(op.properties, 0, changed, 0, changed.length);
      changed[slot] = value;
      op.properties = changed;
      op.verified = false;
    }
  }

  /**
   * Gives a new op a property, unless the value is null. Only the first change copies the array.
   *
   * @param shared the array that the op had before any of these calls
   */
  static void storeInNew(
      Operation op, @Nullable Attribute[] shared, int slot, @Nullable Attribute value) {
    if (value != null && !value.equals(shared[slot])) {
      op.properties = op.properties == shared ? shared.clone() : op.properties;
      op.properties[slot] = value;
    }
  }

  static void addAttributes(Operation op, DictionaryAttr entries) {
    op.requireAlive();
    if (!entries.isEmpty()) {
      addEach(op, entries);
    }
  }

  private static void addEach(Operation op, DictionaryAttr entries) {
    DictionaryAttr rest = entries;
    for (int i = 0; i < entries.names().size(); i++) {
      Member member = op.definition.signature().findConstant(entries.names().get(i));
      if (member != null && member.kind() == MemberKind.PROPERTY && !member.isNative()) {
        store(op, member.position(), entries.values().get(i));
        rest = rest.without(entries.names().get(i).value());
      }
    }
    if (!rest.isEmpty()) {
      op.verified = false;
      op.ownExtras().attributes = op.getAttributes().withAll(rest);
    }
  }

  /** Gives a new op the defaults that belong in its attribute dictionary. */
  static void storeDefaultAttributes(Operation op) {
    for (Member member : op.definition.members.attributes) {
      Attribute value = member.defaultValue();
      if (value != null && member.storesDefault() && op.getStored(member) == null) {
        setAttribute(op, member.name(), value);
      }
    }
  }
}
