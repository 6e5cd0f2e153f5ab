package dev.irdl.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.spi.signature.HasSignature;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Creates any op from flat lists, as the generic syntax does. Nothing is inferred or checked, so a
 * wrong op is found by verification. {@link OpDraft} creates ops member by member.
 */
public final class OperationState {
  private final OpDefinition definition;
  private List<? extends Value> operands = List.of();
  private List<? extends Type> resultTypes = List.of();
  private List<Region> regions = List.of();
  private List<Block> successors = List.of();
  private @Nullable Attribute[] properties = {};
  private DictionaryAttr attributes = DictionaryAttr.EMPTY;
  private Location location = Location.unknown();

  private OperationState(OpDefinition definition) {
    this.definition = definition;
  }

  /** Starts an op that holds nothing. */
  public static OperationState of(OpDefinition definition) {
    return new OperationState(definition);
  }

  /** Starts a copy of another op, without its regions. */
  public static OperationState like(Operation op) {
    OperationState state = of(op.getDefinition());
    state.properties = op.properties;
    return state
        .operands(op.getOperands())
        .resultTypes(op.getResultTypes())
        .successors(op.getSuccessors())
        .attributes(op.getAttributes())
        .location(op.getLocation());
  }

  /** Sets the operands. */
  public OperationState operands(List<? extends Value> values) {
    operands = values;
    return this;
  }

  /** Sets the types of the results. */
  public OperationState resultTypes(List<? extends Type> types) {
    resultTypes = types;
    return this;
  }

  /** Sets the regions, which must belong to no op yet. */
  public OperationState regions(List<Region> detached) {
    regions = detached;
    return this;
  }

  /** Sets the successors. */
  public OperationState successors(List<Block> blocks) {
    successors = blocks;
    return this;
  }

  /**
   * Sets the properties: a dictionary, or for an unregistered op any attribute.
   *
   * @throws InvalidIrException if a registered op has no properties, or none of some name
   */
  public OperationState properties(Attribute value) {
    if (!definition.isRegistered()) {
      properties = new Attribute[] {value};
      return this;
    }
    requireAnyProperty();
    if (!(value instanceof DictionaryAttr entries)) {
      throw new InvalidIrException("the properties of '" + definition + "' must be a dictionary");
    }
    return properties(entries.toMap());
  }

  /** Sets the properties by name, as {@link #properties(Attribute)} does for a dictionary. */
  public OperationState properties(Map<StringAttr, ? extends Attribute> entries) {
    if (!definition.isRegistered()) {
      return properties(DictionaryAttr.ofEntries(entries));
    }
    requireAnyProperty();
    @Nullable Attribute[] slots = new Attribute[definition.members.properties.length];
    for (Map.Entry<StringAttr, ? extends Attribute> entry : entries.entrySet()) {
      Member member = definition.signature().findConstant(entry.getKey());
 if (member == null || member.kind() != MemberKind.PROPERTY) {
        throw new InvalidIrException("'" + definition + "' has no property " + entry.getKey());
      }
      slots[member.position()] = member.isNative() ? unwrapped(entry.getValue(), member) : entry.getValue();
    }
    properties = slots;
    return this;
  }

  private void requireAnyProperty() {
    if (definition.members.properties.length == 0) {
      throw new InvalidIrException(
          "'" + definition + "' has no properties; attributes go between plain braces");
    }
  }

  /** A native number may be given in any width, and an enum as its attribute. */
  private static Attribute unwrapped(Attribute given, Member member) {
    if (given instanceof IntegerAttr number
        && member.defaultValue() instanceof IntegerAttr usual
        && number.value().bitLength() < usual.width()) {
      return IntegerAttr.wrapping(number.value(), usual.type());
    }
    return given.getDefinition() instanceof HasSignature wrapper
            && given.getParameters().size() == 1
            && wrapper.signature().member(0).storage().equals(member.storage())
        ? given.getParameters().get(0)
        : given;
  }

  /** Sets the attributes. One that is named like a property becomes that property. */
  public OperationState attributes(DictionaryAttr entries) {
    attributes = entries;
    return this;
  }

  /** Sets the location. */
  public OperationState location(Location value) {
    location = value;
    return this;
  }

  /** Returns a new detached op. */
  public Operation create() {
    Operation op =
        Assembler.assemble(
            definition,
            operands.toArray(),
            resultTypes.toArray(),
            regions.toArray(),
            successors.toArray());
    op.setLocation(location);
    op.addAttributes(attributes);
    @Nullable Attribute[] shared = op.properties;
    for (int slot = 0; slot < properties.length; slot++) {
      MemberAccess.storeInNew(op, shared, slot, properties[slot]);
    }
    MemberAccess.storeDefaultAttributes(op);
    if (definition.members.divided.length > 0) {
      storeZeroSizes(op, MemberKind.OPERAND, operands);
      storeZeroSizes(op, MemberKind.RESULT, resultTypes);
    }
    return op;
  }

  /** The sizes of an empty list need not be given. */
  private static void storeZeroSizes(Operation op, MemberKind kind, List<?> held) {
    Layout layout = op.getDefinition().signature().layout(kind);
    Member sizes = layout.sizes();
    if (held.isEmpty()
        && sizes != null
        && sizes.kind() == MemberKind.PROPERTY
        && op.getStored(sizes) == null) {
      MemberAccess.store(
          op, sizes.position(), DenseArrayAttr.ofInts(new int[layout.members().size()]));
    }
  }
}
