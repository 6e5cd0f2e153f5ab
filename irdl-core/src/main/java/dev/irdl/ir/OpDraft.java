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
  private final List<Value> operands = new ArrayList<>();
  private final List<Type> resultTypes = new ArrayList<>();
  private final List<Region> regions = new ArrayList<>();
  private final List<Block> successors = new ArrayList<>();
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
      slots.held[member.index()] = member.kind().isTyped() ? List.of() : null;
    } else if (kindOf(member).isInstance(held)) {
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

  private static Class<?> kindOf(Member member) {
    return switch (member.kind()) {
      case OPERAND -> Value.class;
      case RESULT -> Type.class;
      case REGION -> Region.class;
      case SUCCESSOR -> Block.class;
      case PROPERTY, ATTRIBUTE, PARAMETER -> Attribute.class;
    };
  }

  private Object refuse(Member member, @Nullable Object value) {
    throw new IllegalArgumentException(member + " of '" + definition + "' cannot hold " + value);
  }

  private List<?> checked(Member member, List<?> list) {
    MemberAccess.requireArity(definition, member, list.size());
    for (int i = 0; i < list.size(); i++) {
      if (!kindOf(member).isInstance(list.get(i))) {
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

  /** Adds attributes. One that is named like a declared member sets that member. */
  public OpDraft addAttributes(DictionaryAttr entries) {
    DictionaryAttr rest = entries;
    for (int i = 0; i < entries.names().size(); i++) {
      Member member = definition.signature().find(entries.names().get(i).value());
      if (member != null && member.kind().isConstant()) {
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
      for (Member member : definition.signature().members()) {
        boolean needed =
            member.kind() == MemberKind.OPERAND
                || member.kind() == MemberKind.SUCCESSOR
                || definition.builderPlan().asked().contains(member);
        if (needed && member.isSingle() && slots.count(member, 0) == 0) {
          throw new IllegalArgumentException(member + " has not been set");
        }
      }
      definition.builderPlan().run(slots, bindings);
      Operation op = createAsGiven();
      for (Member region : definition.signature().members(MemberKind.REGION)) {
        // With results to yield, an empty terminator would only be in the way.
        if (given[region.index()] == null && op.getResultCount() == 0) {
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
    gather(signature.layout(MemberKind.OPERAND), Value.class, operands);
    gather(signature.layout(MemberKind.RESULT), Type.class, resultTypes);
    gather(signature.layout(MemberKind.REGION), Region.class, regions);
    gather(signature.layout(MemberKind.SUCCESSOR), Block.class, successors);
    Operation op = OperationState.assemble(definition, operands, resultTypes, regions, successors);
    op.setLocation(location);
    op.addAttributes(attributes);
    List<Member> constants = signature.constants();
    for (int i = 0; i < constants.size(); i++) {
      Member member = constants.get(i);
      Attribute value = (Attribute) slots.held[member.index()];
      if (value == null && member.isSizes()) {
        value = DenseArrayAttr.ofInts();
      }
      if (value != null && member.kind() == MemberKind.PROPERTY) {
        MemberAccess.store(op, member.position(), value);
      } else if (value != null) {
        op.setAttribute(member.name(), value);
      }
    }
    MemberAccess.storeDefaultAttributes(op);
    return op;
  }

  private <T> void gather(Layout layout, Class<T> kind, List<T> flat) {
    flat.clear();
    List<Member> members = layout.members();
    Member stored = layout.sizes();
    int[] sizes = stored == null ? null : new int[members.size()];
    Member variable = null;
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      Object held = slots.held[member.index()];
      if (held == null && member.isSingle() && member.kind() == MemberKind.REGION) {
        held = new Region();
      }
      if (held instanceof Integer count && count > 0) {
        throw new IllegalArgumentException("the type of " + member + " cannot be inferred");
      }
      if (kind.isInstance(held)) {
        flat.add(kind.cast(held));
      } else if (held instanceof List<?> list) {
        for (int j = 0; j < list.size(); j++) {
          flat.add(kind.cast(list.get(j)));
        }
      }
      if (sizes != null) {
        sizes[i] = slots.count(member, 0);
      } else if (!member.isSingle()) {
        if (variable != null && slots.count(variable, 0) != slots.count(member, 0)) {
          throw new IllegalArgumentException(
              variable
                  + " and "
                  + member
                  + " must be of equal size, but hold "
                  + slots.count(variable, 0)
                  + " and "
                  + slots.count(member, 0));
        }
        variable = member;
      }
    }
    if (stored != null && sizes != null) {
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
