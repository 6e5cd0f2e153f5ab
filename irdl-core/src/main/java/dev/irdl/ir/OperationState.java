package dev.irdl.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.signature.Layout;
import dev.irdl.signature.Member;
import dev.irdl.signature.MemberKind;
import java.util.HashSet;
import java.util.List;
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
  private @Nullable Attribute properties;
  private DictionaryAttr attributes = DictionaryAttr.EMPTY;
  private Location location = Location.unknown();

  private OperationState(OpDefinition definition) {
    this.definition = definition;
  }

  /** Starts an op that holds nothing. */
  public static OperationState of(OpDefinition definition) {
    return new OperationState(definition);
  }

  /** Starts an op with all that another holds, but for its regions. */
  public static OperationState like(Operation op) {
    OperationState state = of(op.getDefinition());
    state.properties = op.hasProperties() ? op.getProperties() : null;
    return state
        .operands(op.getOperands())
        .resultTypes(op.getResultTypes())
        .successors(op.getSuccessors())
        .attributes(op.getAttributes())
        .location(op.getLocation());
  }

  /**
   * Returns a detached op like one that has no regions or successors, but with other operands and
   * no location. Stored sizes are copied as they are. It is the cheapest way to make an op.
   */
  public static Operation repeat(Operation model, Value... operands) {
    model.requireAlive();
    if (!ShapeCache.accepts(model)) {
      throw new IllegalArgumentException(
          "'" + model.getName() + "' has regions or successors, so it must be cloned");
    }
    for (Value operand : operands) {
      operand.requireAlive();
    }
    Operation op = model.copyBare();
    op.reserveOperands(operands.length);
    for (int i = 0; i < operands.length; i++) {
      op.linkOperand(i, operands[i]);
    }
    return op;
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
   * @throws IllegalArgumentException if a registered op has no properties, or none of some name
   */
  public OperationState properties(Attribute value) {
    if (definition.isRegistered()) {
      if (definition.signature().members(MemberKind.PROPERTY).isEmpty()) {
        throw new IllegalArgumentException(
            "'" + definition + "' has no properties; attributes go between plain braces");
      }
      if (!(value instanceof DictionaryAttr entries)) {
        throw new IllegalArgumentException(
            "the properties of '" + definition + "' must be a dictionary");
      }
      for (int i = 0; i < entries.names().size(); i++) {
        Member member = definition.signature().find(entries.names().get(i).value());
        if (member == null || member.kind() != MemberKind.PROPERTY) {
          throw new IllegalArgumentException(
              "'" + definition + "' has no property " + entries.names().get(i));
        }
      }
    }
    properties = value;
    return this;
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
    Operation op = assemble(definition, operands, resultTypes, regions, successors);
    op.setLocation(location);
    op.addAttributes(attributes);
    if (!definition.isRegistered()) {
      MemberAccess.store(op, 0, properties);
    } else if (properties instanceof DictionaryAttr entries) {
      op.addAttributes(entries);
    }
    MemberAccess.storeDefaultAttributes(op);
    if (operands.isEmpty()) {
      storeZeroSizes(op, MemberKind.OPERAND);
    }
    if (resultTypes.isEmpty()) {
      storeZeroSizes(op, MemberKind.RESULT);
    }
    return op;
  }

  /** The sizes of an empty list need not be given. */
  private static void storeZeroSizes(Operation op, MemberKind kind) {
    Layout layout = op.getDefinition().signature().layout(kind);
    Member sizes = layout.sizes();
    if (sizes != null && sizes.kind() == MemberKind.PROPERTY && op.getStored(sizes) == null) {
      MemberAccess.store(
          op, sizes.position(), DenseArrayAttr.ofInts(new int[layout.members().size()]));
    }
  }

  static Operation assemble(
      OpDefinition definition,
      List<? extends Value> operands,
      List<? extends Type> resultTypes,
      List<Region> regions,
      List<Block> successors) {
    for (int i = 0; i < regions.size(); i++) {
      if (regions.get(i).getParentOp() != null) {
        throw new IllegalStateException(
            "region #" + i + " of a new '" + definition + "' already belongs to an op");
      }
    }
    if (regions.size() > 1 && new HashSet<>(regions).size() < regions.size()) {
      throw new IllegalArgumentException(
          "a new '" + definition + "' was given the same region twice");
    }
    for (int i = 0; i < successors.size(); i++) {
      successors.get(i).requireAlive();
    }
    Operation op = definition.instantiate();
    op.addResults(resultTypes);
    op.replaceOperands(operands);
    op.createEdges(successors);
    op.adoptRegions(regions);
    return op;
  }
}
