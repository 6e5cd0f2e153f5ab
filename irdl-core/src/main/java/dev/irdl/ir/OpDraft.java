package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.AbsentAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.signature.Arity;
import dev.irdl.signature.InferencePlan;
import dev.irdl.signature.Layout;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import dev.irdl.signature.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Creates an op member by member. It infers result types, stores sizes and defaults, and gives each
 * region that needs a block its entry block. Generated builders wrap one; use it directly for ops
 * that have no Java class.
 */
public final class OpDraft {
  private final Slots slots = new Slots();
  private final Bindings bindings = new Bindings();

  private OpDefinition definition;
  private DictionaryAttr attributes = DictionaryAttr.EMPTY;
  private Location location = Location.unknown();

  /** Starts an op with no member set. */
  public OpDraft(OpDefinition definition) {
    this.definition = definition;
    slots.reset(definition.signature().members().size());
  }

  /** Starts again, with another op. A parser reuses one draft to spare the allocations. */
  public OpDraft reset(OpDefinition next) {
    definition = next;
    slots.reset(next.signature().members().size());
    attributes = DictionaryAttr.EMPTY;
    location = Location.unknown();
    return this;
  }

  /** Returns the definition of the op. */
  public OpDefinition definition() {
    return definition;
  }

  /** Sets a member by its name, as {@link #set(Member, Object)} does. */
  public OpDraft set(String member, Object value) {
    return set(definition.signature().member(member), value);
  }

  /**
   * Sets a member, in place of what it held.
   *
   * @param value a {@link Value} for an operand, a {@link Type} for a result, an {@link Attribute}
   *     for a constant, a {@link Region} or a {@link Block}; or an {@code Optional} or a {@code
   *     List} of one; or a list of lists for nested operands; or the number of results whose type
   *     can be inferred
   */
  public OpDraft set(Member member, Object value) {
    Object held = value instanceof Optional<?> optional ? optional.orElse(null) : value;
    if (held == null || held instanceof AbsentAttr) {
      slots.held[member.index()] = member.kind().isTyped() && !member.isSingle() ? List.of() : null;
    } else if (canHold(member, held)) {
      slots.held[member.index()] = member.arity() == Arity.NESTED ? refuse(member, held) : held;
    } else if (held instanceof Integer count && member.kind() == MemberKind.RESULT && count >= 0) {
      MemberAccess.requireArity(definition, member, count);
      slots.held[member.index()] = count;
    } else if (held instanceof List<?> list && !member.kind().isConstant()) {
      slots.held[member.index()] =
          member.arity() == Arity.NESTED ? flatten(member, list) : checked(member, list);
    } else {
      refuse(member, held);
    }
    return this;
  }

  private static boolean canHold(Member member, @Nullable Object element) {
    return switch (member.kind()) {
      case OPERAND -> element instanceof Value;
      case RESULT -> element instanceof Type;
      case REGION -> element instanceof Region;
      case SUCCESSOR -> element instanceof Block;
      case PROPERTY, ATTRIBUTE, PARAMETER -> element instanceof Attribute;
    };
  }

  private Object refuse(Member member, @Nullable Object value) {
    throw new IllegalArgumentException(member + " of '" + definition + "' cannot hold " + value);
  }

  private List<?> checked(Member member, List<?> list) {
    MemberAccess.requireArity(definition, member, list.size());
    for (int i = 0; i < list.size(); i++) {
      if (!canHold(member, list.get(i))) {
        refuse(member, list.get(i));
      }
    }
    return List.copyOf(list);
  }

  private List<?> flatten(Member member, List<?> groups) {
    List<List<?>> lists = new ArrayList<>();
    List<Object> flat = new ArrayList<>();
    for (Object group : groups) {
      List<?> list =
          checked(member, (List<?>) (group instanceof List ? group : refuse(member, group)));
      lists.add(list);
      flat.addAll(list);
    }
    slots.held[MemberAccess.groupSizes(definition, member).index()] = MemberAccess.sizesOf(lists);
    return flat;
  }

  /**
   * Adds attributes. One that is named like a declared member sets that member, but for sizes,
   * which follow from what the members hold and must agree with that.
   */
  public OpDraft addAttributes(DictionaryAttr entries) {
    DictionaryAttr rest = entries;
    for (int i = 0; i < entries.names().size(); i++) {
      Member member = definition.signature().find(entries.names().get(i).value());
      if (member != null && member.kind().isConstant() && !member.isSizes()) {
        set(member, entries.values().get(i));
        rest = rest.without(member.name());
      }
    }
    attributes = attributes.withAll(rest);
    return this;
  }

  /** Sets the location, which the blocks and terminators that are made for the op share. */
  public OpDraft setLocation(Location value) {
    location = value;
    return this;
  }

  /** Returns the attribute that a constant member has been given, or else its default. */
  public @Nullable Attribute get(Member member) {
    return slots.constant(member);
  }

  /**
   * Returns a new detached op.
   *
   * @throws IllegalArgumentException if a required member is unset or a type cannot be inferred
   */
  public Operation create() {
    @Nullable Object[] given = slots.held.clone();
    try {
      BuilderPlan plan = definition.builderPlan();
      for (int i = 0; i < plan.required().size(); i++) {
        if (given[plan.required().get(i).index()] == null) {
          throw new IllegalArgumentException(plan.required().get(i) + " has not been set");
        }
      }
      plan.inference().run(slots, bindings);
      Operation op = createAsGiven();
      List<Member> regions = definition.signature().members(MemberKind.REGION);
      // With results to yield, an empty terminator would only be in the way.
      for (int i = 0; i < regions.size() && op.getResultCount() == 0; i++) {
        Member region = regions.get(i);
        if (given[region.index()] == null) {
          Terminators.ensure(op, region);
        }
      }
      return op;
    } catch (IllegalArgumentException e) {
      String place =
          location
              .filePosition()
              .map(at -> " at " + at.file().value() + ":" + at.line())
              .orElse("");
      throw new IllegalArgumentException(
          "cannot build '" + definition + "'" + place + ": " + e.getMessage(), e);
    } finally {
      slots.held = given;
    }
  }

  /**
   * Returns a new detached op whose operands and result types have all been set, and infers
   * nothing.
   */
  public Operation createAsGiven() {
    Signature signature = definition.signature();
    List<Value> operands = gather(signature.layout(MemberKind.OPERAND));
    List<Type> resultTypes = gather(signature.layout(MemberKind.RESULT));
    List<Region> regions = gather(signature.layout(MemberKind.REGION));
    List<Block> successors = gather(signature.layout(MemberKind.SUCCESSOR));
    if (!attributes.isEmpty()) {
      requireStatedSizes();
    }
    Operation op = OperationState.assemble(definition, operands, resultTypes, regions, successors);
    op.setLocation(location);
    op.addAttributes(attributes);
    List<Member> constants = signature.constants();
    for (int i = 0; i < constants.size(); i++) {
      Member member = constants.get(i);
      Attribute value = toStore(member);
      if (value != null && member.kind() == MemberKind.PROPERTY) {
        MemberAccess.store(op, member.position(), value);
      } else if (value != null) {
        op.setAttribute(member.name(), value);
      }
    }
    MemberAccess.storeDefaultAttributes(op);
    return op;
  }

  private @Nullable Attribute toStore(Member constant) {
    Attribute value = (Attribute) slots.held[constant.index()];
    return value == null && constant.isSizes() ? DenseArrayAttr.ofInts() : value;
  }

  private void requireStatedSizes() {
    for (Member member : definition.signature().constants()) {
      Attribute stated = member.isSizes() ? attributes.get(member.name()).orElse(null) : null;
      if (stated != null && !stated.equals(toStore(member))) {
        throw new IllegalArgumentException(
            member + " is given as " + stated + ", but the sizes are " + toStore(member));
      }
    }
  }

  /** Returns what the members of one kind hold, as one list. */
  @SuppressWarnings("unchecked") // Each element was checked when it was set.
  private <T> List<T> gather(Layout layout) {
    List<Member> members = layout.members();
    int count = members.size();
    if (count <= 1) {
      return count == 0 ? List.of() : (List<T>) elementsOf(members.get(0));
    }
    List<Object> flat = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      flat.addAll(elementsOf(members.get(i)));
    }
    if (layout.variableCount() > 1) {
      settleSizes(layout);
    }
    return (List<T>) flat;
  }

  private List<?> elementsOf(Member member) {
    Object held = slots.held[member.index()];
    if (held == null) {
      return member.isSingle() && member.kind() == MemberKind.REGION
          ? List.of(new Region())
          : List.of();
    }
    if (held instanceof Integer count) {
      if (count > 0) {
        throw new IllegalArgumentException("the type of " + member + " cannot be inferred");
      }
      return List.of();
    }
    return canHold(member, held) ? List.of(held) : (List<?>) held;
  }

  /** Stores the size of each member, or else checks that those that can vary are equal. */
  private void settleSizes(Layout layout) {
    Member stored = layout.sizes();
    int[] sizes = new int[layout.members().size()];
    Member variable = null;
    for (Member member : layout.members()) {
      sizes[member.position()] = slots.count(member, 0);
      if (stored == null && !member.isSingle()) {
        if (variable != null && sizes[variable.position()] != sizes[member.position()]) {
          throw new IllegalArgumentException(
              variable
                  + " and "
                  + member
                  + " must be of equal size, but hold "
                  + sizes[variable.position()]
                  + " and "
                  + sizes[member.position()]);
        }
        variable = member;
      }
    }
    if (stored != null) {
      slots.held[stored.index()] = DenseArrayAttr.ofInts(sizes);
    }
  }

  /** What each member holds, as inference sees it. */
  private final class Slots implements InferencePlan.Target {
    @Nullable Object[] held = {};

    void reset(int size) {
      if (held.length < size) {
        held = new Object[size];
      } else {
        Arrays.fill(held, null);
      }
    }

    int count(Member member, int ifUnset) {
      Object value = held[member.index()];
      if (value == null || member.isSingle()) {
        return value == null ? ifUnset : 1;
      }
      return value instanceof Integer count
          ? count
          : value instanceof List<?> list ? list.size() : 1;
    }

    @Override
    public int count(Member member) {
      return count(member, member.isSingle() ? 1 : 0);
    }

    @Override
    public Type type(Member member, int index) {
      Object value = requireNonNull(held[member.index()]);
      Object element = value instanceof List<?> list ? list.get(index) : value;
      return element instanceof Value operand ? operand.getType() : (Type) element;
    }

    @Override
    public @Nullable Attribute constant(Member member) {
      return held[member.index()] instanceof Attribute value ? value : member.defaultValue();
    }

    @Override
    public boolean hasTypes(Member member) {
      return held[member.index()] != null && !(held[member.index()] instanceof Integer);
    }

    @Override
    public void inferEach(Member member, Type type) {
      held[member.index()] = member.isSingle() ? type : Collections.nCopies(count(member), type);
    }

    @Override
    public void inferAll(Member member, List<? extends Type> types) {
      if (member.kind() != MemberKind.REGION) {
        set(member, types);
      } else if (member.isSingle()) {
        Block entry = new Block();
        for (Type type : types) {
          entry.addArgument(type, location);
        }
        held[member.index()] = new Region(entry);
      }
    }
  }
}
