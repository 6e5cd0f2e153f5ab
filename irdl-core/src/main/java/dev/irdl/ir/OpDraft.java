package dev.irdl.ir;
import java.util.HashMap;
import dev.irdl.internal.attribute.Casts;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.ir.Terminators;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Creates an op member by member. It infers result types, stores segment sizes and defaults, and
 * gives each region that needs a block its entry block. Generated builders wrap one; use it
 * directly for ops that have no Java class.
 */
public final class OpDraft {
  /**
   * An op with a region that follows from its other members, such as a body that is never written.
   * Builders then ask only for those members. The generic form and a clone have the region already.
   */
  public interface Completable {
    /**
     * Adds what is missing from a new, detached op. It has its properties, which satisfy their
     * constraints, but its operands have not been checked.
     *
     * @throws InvalidIrException if the op cannot be completed, and so is not made
     */
    void complete();
  }

  private final OpDefinition definition;
  private final DraftSlots slots;
  private DictionaryAttr attributes = DictionaryAttr.EMPTY;

  /** Starts an op with no member set. */
  public OpDraft(OpDefinition definition) {
    this.definition = definition;
    this.slots = new DraftSlots(this, definition.members.count);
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
    slots.held[member.index()] =
        member.arity() != Arity.NESTED && canHold(member, value) ? value : unpack(member, value);
    return this;
  }

  private @Nullable Object unpack(Member member, @Nullable Object value) {
    if (value instanceof List<?> list && !member.kind().isConstant()) {
      Object[] all = member.arity() == Arity.NESTED ? flatten(member, list) : checked(member, list);
      return member.isSingle() ? all[0] : all;
    }
    if (value instanceof Optional<?> optional && optional.isPresent()) {
      return set(member, optional.get()).slots.held[member.index()];
    }
    if (value == null || value instanceof Optional || value instanceof AbsentAttr) {
      return member.kind().isTyped() && !member.isSingle() ? DraftSlots.NOTHING : null;
    }
    if (value instanceof Integer count && member.kind() == MemberKind.RESULT && count >= 0) {
      MemberAccess.requireArity(definition, member, count);
      return count;
    }
    return refuse(member, value);
  }

  private static boolean canHold(Member member, @Nullable Object element) {
    MemberKind kind = member.kind();
    if (kind == MemberKind.OPERAND) {
      return element instanceof Value;
    }
    if (kind == MemberKind.RESULT) {
      return element instanceof Type;
    }
    if (kind.isConstant()) {
      return Casts.ifAttribute(element) != null && !(element instanceof AbsentAttr);
    }
    return kind == MemberKind.REGION ? element instanceof Region : element instanceof Block;
  }

  private Object refuse(Member member, @Nullable Object value) {
    throw new IllegalArgumentException(member + " of '" + definition + "' cannot hold " + value);
  }

  private Object[] checked(Member member, List<?> list) {
    Object[] elements = list.toArray();
    MemberAccess.requireArity(definition, member, elements.length);
    for (Object element : elements) {
      if (!canHold(member, element)) {
        refuse(member, element);
      }
    }
    return elements;
  }

  private Object[] flatten(Member member, List<?> groups) {
    List<List<?>> lists = new ArrayList<>();
    List<Object> flat = new ArrayList<>();
    for (Object group : groups) {
      List<?> list = (List<?>) (group instanceof List ? group : refuse(member, group));
      lists.add(list);
      Collections.addAll(flat, checked(member, list));
    }
    slots.held[MemberAccess.groupSizes(definition, member).index()] = MemberAccess.sizesOf(lists);
    return flat.toArray();
  }

  /**
   * Adds attributes. One that has the name of a declared member sets that member. Segment sizes,
   * such as {@code operandSegmentSizes}, are computed from the members, and any that are given must
   * agree.
   */
  public OpDraft addAttributes(DictionaryAttr entries) {
    return entries.isEmpty() ? this : addEach(entries);
  }

  private OpDraft addEach(DictionaryAttr entries) {
    List<StringAttr> names = entries.names();
    Map<StringAttr, Attribute> rest = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      Member member = definition.signature().findConstant(names.get(i));
      if (member != null && !member.isSizes() && !member.isNative()) {
        set(member, entries.values().get(i));
      } else {
        rest.put(names.get(i), entries.values().get(i));
      }
    }
    attributes =
        attributes.withAll(rest.size() == names.size() ? entries : DictionaryAttr.ofEntries(rest));
    return this;
  }

  /** Sets the location, which the blocks and terminators that are made for the op share. */
  public OpDraft setLocation(Location value) {
    slots.location = value;
    return this;
  }

  /** Returns the attribute that a constant member has been given, or else its default. */
  public @Nullable Attribute get(Member member) {
    return slots.constant(member);
  }

  /**
   * Returns a new detached op.
   *
   * @throws InvalidIrException if a required member is unset or a type cannot be inferred
   */
  public Operation create() {
    try {
      BuilderPlan plan = definition.builderPlan();
      for (Member member : plan.required) {
        if (slots.held[member.index()] == null) {
          throw new InvalidIrException(member + " has not been set");
        }
      }
      Operation op = createInferring(plan.inference);
      return op.getRegionCount() > 0 && op instanceof Completable ? completed(op) : op;
    } catch (InvalidIrException e) {
      throw cannotBuild(e);
    }
  }

  private Operation completed(Operation op) {
    try {
      for (Member member : definition.members.properties) {
        Attribute stored = op.getStored(member);
        if (stored != null) {
          member.constraint().verify(member.toString(), stored, new Bindings());
        } else if (!member.canBeOmitted()) {
          throw new InvalidIrException(member + " has not been set");
        }
      }
      ((Completable) op).complete();
      return op;
    } catch (RuntimeException failure) {
      op.replaceOperands(List.of()); // No value may keep a use by an op that is not made.
      throw failure;
    }
  }

  /** Infers into a copy of the slots, so that this draft can be changed and used again. */
  private Operation createInferring(InferencePlan inference) {
    @Nullable Object[] given = slots.held;
    slots.held = given.clone();
    try {
      inference.run(slots);
      Operation op = createAsGiven();
      for (Member region : definition.members.regions) {
        // With results to yield, an empty terminator would only be in the way.
        if (given[region.index()] == null && op.getResultCount() == 0) {
          Terminators.ensure(op, region);
        }
      }
      return op;
    } finally {
      slots.held = given;
    }
  }



  private InvalidIrException cannotBuild(InvalidIrException reason) {
    String place =
        slots
            .location
            .filePosition()
            .map(at -> " at " + at.file().value() + ":" + at.line())
            .orElse("");
    return new InvalidIrException(
        "cannot build '" + definition + "'" + place + ": " + reason.getMessage(), reason);
  }

  /**
   * Returns a new detached op whose operands and result types have all been set, and infers
   * nothing.
   */
  public Operation createAsGiven() {
    MemberTable members = definition.members;
    for (Layout layout : members.divided) {
      settleSizes(layout);
    }
    if (members.sizes.length > 0 && !attributes.isEmpty()) {
      requireStatedSizes();
    }
    Operation op = Assembler.assemble(
            definition,
            slots.gather(members.operands),
            slots.gather(members.results),
            slots.gather(members.regions),
            slots.gather(members.successors));
    op.setLocation(slots.location);
    op.addAttributes(attributes);
    storeProperties(op);
    if (definition.members.attributes.length > 0) {
      storeDeclaredAttributes(op);
    }
    return op;
  }

  private void storeProperties(Operation op) {
    @Nullable Attribute[] shared = op.properties;
    for (Member property : definition.members.properties) {
      MemberAccess.storeInNew(op, shared, property.position(), toStore(property));
    }
  }

  private void storeDeclaredAttributes(Operation op) {
    for (Member member : definition.members.attributes) {
      Attribute value = toStore(member);
      if (value != null) {
        op.setAttribute(member.name(), value);
      }
    }
    MemberAccess.storeDefaultAttributes(op);
  }

  private @Nullable Attribute toStore(Member constant) {
    Attribute value = Casts.ifAttribute(slots.held[constant.index()]);
    return value == null && constant.isSizes() ? DenseArrayAttr.ofInts() : value;
  }

  private void requireStatedSizes() {
    for (Member member : definition.members.sizes) {
      Attribute stated = attributes.get(member.name()).orElse(null);
      if (stated != null && !stated.equals(toStore(member))) {
        throw new InvalidIrException(
            member + " is given as " + stated + ", but the sizes are " + toStore(member));
      }
    }
  }

  /** Stores the size of each member, or else checks that those that can vary are equal. */
  private void settleSizes(Layout layout) {
    Member stored = layout.sizes();
    int[] sizes = new int[layout.members().size()];
    Member variable = null;
    for (Member member : layout.members()) {
      sizes[member.position()] = slots.size(member);
      if (stored == null && !member.isSingle()) {
        if (variable != null && sizes[variable.position()] != sizes[member.position()]) {
          throw new InvalidIrException(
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
}
