package dev.irdl.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Operation} holds: its operands, results, constants, regions and successors. Each
 * can be reached by its place in the op's flat lists, or by the name of its member.
 */
abstract sealed class OpParts permits Operation {
  static final int ERASED = Integer.MIN_VALUE;

  @SuppressWarnings("NullAway.Init") // Set by the definition, which alone makes instances.
  OpDefinition definition;

  @SuppressWarnings("NullAway.Init")
  @Nullable Attribute[] properties;

  @Nullable Use firstOperand;
  @Nullable Use secondOperand;
  @Nullable OpResult firstResult;
  Extras extras = Extras.NONE;
  int operandCount;

  /**
   * Whether the op's members have been found to satisfy its definition. Every change to its
   * constants, to the number of its members or to their types resets this.
   */
  boolean verified;

  /**
   * What the op's constants and the types of its operands and results hold, while it is {@link
   * #verified}.
   */
  byte contents;

  /** Spares a walk the look at {@link #extras}, which every op with attributes has. */
  boolean hasRegions;

  /** The op's rank within its block, which grows along the block, or {@link #ERASED}. */
  int order;

  OpParts() {}

  private Operation self() {
    return (Operation) this;
  }

  /** Returns what all ops of this name share. */
  public final OpDefinition getDefinition() {
    return definition;
  }

  /** Returns the name with the dialect's prefix. */
  public final String getName() {
    return definition.name();
  }

  /** Returns whether this op's definition has a trait of a class. */
  public final boolean hasTrait(Class<? extends Trait> kind) {
    return definition.traits.find(kind) != null;
  }

  /** Returns whether this op has been erased. Only its name and location can still be read. */
  public final boolean isErased() {
    return order == ERASED;
  }

  final void requireAlive() {
    if (order == ERASED) {
      throw erased();
    }
  }

  private IllegalStateException erased() {
    return new IllegalStateException("'" + getName() + "' has been erased");
  }

  final Extras ownExtras() {
    if (extras == Extras.NONE) {
      extras = new Extras(Extras.NONE);
    }
    return extras;
  }

  private IndexOutOfBoundsException missing(String what, int index) {
    return new IndexOutOfBoundsException("'" + getName() + "' has no " + what + " #" + index);
  }

  /** Returns the number of operands. */
  public final int getOperandCount() {
    requireAlive();
    return operandCount;
  }

  /** Returns an operand as a use of its value. */
  public final Use getUse(int index) {
    Use use = index == 0 ? firstOperand : index == 1 ? secondOperand : null;
    return use != null ? use : laterUse(index);
  }

  private Use laterUse(int index) {
    if (index < 2 || index >= operandCount) {
      throw isErased() ? erased() : missing("operand", index);
    }
    return extras.laterOperands[index - 2];
  }

  /** Returns an operand. */
  public final Value getOperand(int index) {
    Use use = index == 0 ? firstOperand : index == 1 ? secondOperand : null;
    return (use != null ? use : laterUse(index)).value;
  }

  /** Returns all operands. */
  public final List<Value> getOperands() {
    return operands(0, getOperandCount());
  }

  /** Returns the operands of a member. */
  public final List<Value> getOperands(String member) {
    return MemberAccess.operands(self(), member);
  }

  /** Returns all operands but some at each end. Generated accessors call it. */
  protected final List<Value> getOperandsBetween(int before, int after) {
    return operands(before, Math.max(getOperandCount() - before - after, 0));
  }

  /** Returns the operand of an optional member. Generated accessors call it. */
  protected final Optional<Value> getOptionalOperand(Member member) {
    return getCount(member) == 0 ? Optional.empty() : Optional.of(getOperand(getStart(member)));
  }

  /** Returns the operands of a member that is a list of lists. */
  public final List<List<Value>> getOperandGroups(String member) {
    return MemberAccess.operandGroups(self(), member);
  }

  /** Returns the types of all operands. */
  public final List<Type> getOperandTypes() {
    return Value.typesOf(getOperands());
  }

  final List<Value> operands(int start, int count) {
    if (count <= 1) {
      return count == 0 ? List.of() : List.of(getOperand(start));
    }
    Value[] values = new Value[count];
    for (int i = 0; i < count; i++) {
      values[i] = getOperand(start + i);
    }
    return List.of(values);
  }

  /** Changes an operand. */
  public final void setOperand(int index, Value value) {
    getUse(index).set(value);
  }

  /** Changes the operands of a member, and keeps the stored sizes right. */
  public final void setOperands(String member, List<? extends Value> values) {
    MemberAccess.setOperands(self(), member, values);
  }

  /** Changes the operands of a member that is a list of lists, and keeps the stored sizes right. */
  public final void setOperandGroups(String member, List<? extends List<? extends Value>> groups) {
    MemberAccess.setOperandGroups(self(), member, groups);
  }

  /** Changes all operands. It leaves stored sizes alone, so prefer to set a member's operands. */
  public final void replaceOperands(List<? extends Value> values) {
    requireAlive();
    Object[] operands = values.toArray();
    for (Object operand : operands) {
      ((Value) operand).requireAlive();
    }
    dropOperands();
    linkOperands(operands);
  }

  /**
   * Adds an operand at an index, in a time that grows only with the number of those after it. It
   * leaves stored sizes alone.
   */
  public final void insertOperand(int index, Value value) {
    int end = getOperandCount();
    Objects.checkIndex(index, end + 1);
    value.requireAlive();
    verified = false;
    linkOperand(value);
    for (int i = end; i > index; i--) {
      setOperand(i, getOperand(i - 1));
    }
    setOperand(index, value);
  }

  /** Gives an op that has no operands these values, which must be alive. */
  final void linkOperands(Object[] values) {
    reserveOperands(values.length);
    for (Object value : values) {
      linkOperand((Value) value);
    }
  }

  /** Makes room for this many operands in an op that has none. */
  final void reserveOperands(int count) {
    if (count > 2) {
      ownExtras().laterOperands = new Use[count - 2];
    }
  }

  /** Adds an operand at the end, which must be alive. */
  final void linkOperand(Value value) {
    int index = operandCount++;
    Use use = new Use(self(), index, value);
    if (index == 0) {
      firstOperand = use;
    } else if (index == 1) {
      secondOperand = use;
    } else {
      if (index - 2 == extras.laterOperands.length) {
        ownExtras().laterOperands = Arrays.copyOf(extras.laterOperands, 2 * index - 2);
      }
      extras.laterOperands[index - 2] = use;
    }
  }

  /** Returns a new op with this one's definition, constants and result types, and nothing else. */
  final Operation copyBare() {
    Operation copy = definition.instantiate();
    copy.properties = properties;
    if (firstResult != null) {
      copy.firstResult = new OpResult(copy, firstResult.type);
    }
    if (extras != Extras.NONE) {
      copyExtrasTo(copy);
    }
    return copy;
  }

  private void copyExtrasTo(Operation copy) {
    if (!extras.attributes.isEmpty()) {
      copy.ownExtras().attributes = extras.attributes;
    }
    if (extras.laterResults.length > 0) {
      copy.addResults(getResultTypes().subList(1, getResultCount()));
    }
  }

  /**
   * Takes over what is known of an op that has the same members, and operands of the same types.
   */
  final void markLike(Operation model) {
    contents = model.contents;
    verified = model.verified;
  }

  final void dropOperands() {
    verified = false;
    if (firstOperand == null) {
      return;
    }
    if (operandCount > 2) {
      dropLaterOperands();
    }
    if (secondOperand != null) {
      secondOperand.unlink();
    }
    firstOperand.unlink();
    firstOperand = null;
    secondOperand = null;
    operandCount = 0;
  }

  private void dropLaterOperands() {
    for (int i = operandCount - 3; i >= 0; i--) {
      extras.laterOperands[i].unlink();
    }
    extras.laterOperands = Extras.NONE.laterOperands;
  }

  /** Returns the number of results. */
  public final int getResultCount() {
    requireAlive();
    return firstResult == null ? 0 : 1 + extras.laterResults.length;
  }

  /** Returns a result. */
  public final OpResult getResult(int index) {
    return index == 0 && firstResult != null && order != ERASED ? firstResult : laterResult(index);
  }

  private OpResult laterResult(int index) {
    if (index < 1 || index >= getResultCount()) {
      throw isErased() ? erased() : missing("result", index);
    }
    return extras.laterResults[index - 1];
  }

  /** Returns all results. */
  public final List<Value> getResults() {
    return results(0, getResultCount());
  }

  /** Returns the results of a member. */
  public final List<Value> getResults(String member) {
    Member found = MemberAccess.member(self(), member, MemberKind.RESULT);
    return results(getStart(found), getCount(found));
  }

  /** Returns all results but some at each end. Generated accessors call it. */
  protected final List<Value> getResultsBetween(int before, int after) {
    return results(before, Math.max(getResultCount() - before - after, 0));
  }

  /** Returns the types of all results. */
  public final List<Type> getResultTypes() {
    return Value.typesOf(getResults());
  }

  /** Returns whether any result is used. */
  public final boolean hasUses() {
    requireAlive();
    return firstResult != null
        && (firstResult.firstUse != null || (extras != Extras.NONE && laterResultsHaveUses()));
  }

  private boolean laterResultsHaveUses() {
    for (OpResult result : extras.laterResults) {
      if (result.firstUse != null) {
        return true;
      }
    }
    return false;
  }

  private List<Value> results(int start, int count) {
    if (count <= 1) {
      return count == 0 ? List.of() : List.of(getResult(start));
    }
    Value[] values = new Value[count];
    for (int i = 0; i < count; i++) {
      values[i] = getResult(start + i);
    }
    return List.of(values);
  }

  /** Adds results at the end. It leaves stored sizes alone. */
  public final void addResults(List<? extends Type> types) {
    addResults(List.copyOf(types).toArray());
  }

  final void addResults(Object[] types) {
    int start = getResultCount();
    int end = start + types.length;
    verified = false;
    if (start == 0 && end > 0) {
      firstResult = new OpResult(self(), (Type) types[0]);
    }
    if (end > 1) {
      ownExtras().laterResults = Arrays.copyOf(extras.laterResults, end - 1);
      for (int i = Math.max(start, 1); i < end; i++) {
        extras.laterResults[i - 1] = new OpResult.Later(self(), i, (Type) types[i - start]);
      }
    }
  }

  /** Returns the number of regions. */
  public final int getRegionCount() {
    requireAlive();
    return hasRegions ? extras.regions.length : 0;
  }

  /** Returns a region. */
  public final Region getRegion(int index) {
    if (index < 0 || index >= getRegionCount()) {
      throw missing("region", index);
    }
    return extras.regions[index];
  }

  /** Returns all regions. */
  public final List<Region> getRegions() {
    requireAlive();
    return List.of(extras.regions);
  }

  /** Returns the regions of a member. */
  public final List<Region> getRegions(String member) {
    return MemberAccess.slice(self(), member, MemberKind.REGION, getRegions());
  }

  /** Returns the number of successors. */
  public final int getSuccessorCount() {
    requireAlive();
    return extras.edges.length;
  }

  /** Returns the edge to a successor, through which it and its operands can be changed. */
  public final Edge getEdge(int index) {
    if (index < 0 || index >= getSuccessorCount()) {
      throw missing("successor", index);
    }
    return extras.edges[index];
  }

  /** Returns a successor. */
  public final Block getSuccessor(int index) {
    return getEdge(index).getTarget();
  }

  /** Returns all successors. */
  public final List<Block> getSuccessors() {
    Block[] blocks = new Block[getSuccessorCount()];
    for (int i = 0; i < blocks.length; i++) {
      blocks[i] = getSuccessor(i);
    }
    return List.of(blocks);
  }

  /** Returns the successors of a member. */
  public final List<Block> getSuccessors(String member) {
    return MemberAccess.slice(self(), member, MemberKind.SUCCESSOR, getSuccessors());
  }

  final void createEdges(Object[] successors) {
    for (Object successor : successors) {
      ((Block) successor).requireAlive();
    }
    verified = false;
    Edge[] edges = new Edge[successors.length];
    for (int i = 0; i < edges.length; i++) {
      edges[i] = new Edge(self(), i, (Block) successors[i]);
    }
    ownExtras().edges = edges;
  }

  final void adoptRegions(Object[] detached) {
    verified = false;
    Region[] regions = new Region[detached.length];
    for (int i = 0; i < regions.length; i++) {
      regions[i] = (Region) detached[i];
      regions[i].attach(self(), i);
    }
    ownExtras().regions = regions;
    hasRegions = regions.length > 0;
  }

  /** Returns where a member starts in the flat list of its kind. */
  public final int getStart(Member member) {
    return member.startsAtItsPosition() ? member.position() : MemberAccess.start(self(), member);
  }

  /** Returns how many operands, results, regions or successors a member holds. */
  public final int getCount(Member member) {
    return member.isSingle() ? 1 : MemberAccess.count(self(), member);
  }

  /** Returns what is stored for a property or a declared attribute, which is not its default. */
  public final @Nullable Attribute getStored(Member member) {
    requireAlive();
    return member.kind() == MemberKind.PROPERTY ? properties[member.position()] : declared(member);
  }

  private @Nullable Attribute declared(Member member) {
    return extras.attributes.get(member.name()).orElse(null);
  }

  /**
   * Returns a property or a declared attribute: what is stored, else its default, else {@link
   * AbsentAttr}.
   *
   * @throws IllegalStateException if the member is required and missing, as verification would
   *     report
   */
  public final Attribute getConstant(Member member) {
    Attribute stored = getStored(member);
    return stored != null ? stored : omitted(member);
  }

  /** Returns the {@linkplain #getConstant constant} of a property. Generated accessors call it. */
  protected final Attribute getPropertyAt(int position) {
    requireAlive();
    Attribute stored = properties[position];
    return stored != null ? stored : omitted(definition.members.properties[position]);
  }

  private Attribute omitted(Member member) {
    if (!member.canBeOmitted()) {
      throw new IllegalStateException("'" + getName() + "' lacks its " + member);
    }
    return Objects.requireNonNullElse(member.defaultValue(), AbsentAttr.VALUE);
  }

  /**
   * Returns the stored properties by name, or for an unregistered op whatever attribute it was
   * given.
   */
  public final Attribute getProperties() {
    return MemberAccess.properties(self());
  }

  /**
   * Returns whether another op of the same definition stores the same properties and attributes.
   */
  public final boolean hasSameConstants(Operation other) {
    return Arrays.equals(properties, other.properties)
        && getAttributes().equals(other.getAttributes());
  }

  /** Returns whether any property is stored, or an unregistered op was given even an empty set. */
  public final boolean hasProperties() {
    for (Attribute property : properties) {
      if (property != null) {
        return true;
      }
    }
    return false;
  }

  /** Returns the attribute dictionary, which does not hold the properties. */
  public final DictionaryAttr getAttributes() {
    requireAlive();
    return extras.attributes;
  }

  /** Returns the stored property of a name, or else the attribute of that name. */
  public final Optional<Attribute> getAttribute(String name) {
    return MemberAccess.attribute(self(), name);
  }

  /**
   * Sets the property of a name if there is one, and else an attribute. {@link AbsentAttr} removes
   * it.
   */
  public final void setAttribute(String name, Attribute value) {
    MemberAccess.setAttribute(self(), name, value);
  }

  /** Removes a property or an attribute. A property that stores its default goes back to that. */
  public final void removeAttribute(String name) {
    setAttribute(name, AbsentAttr.VALUE);
  }

  /** Sets each entry as {@link #setAttribute} does, and leaves other attributes as they are. */
  public final void addAttributes(DictionaryAttr entries) {
    MemberAccess.addAttributes(self(), entries);
  }
}
