package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.spi.signature.Layout;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what a dialect's {@link Dialect.Leniency} keeps unregistered in one file. */
final class LenientReading {
  private final Context context;

  /**
   * The types and attributes that are kept as text though they are defined, with their dialects.
   */
  private final Map<Attribute, String> kept = new HashMap<>();

  private int unreadTexts;

  /** Whether a type or an attribute of a lenient dialect is being read. */
  boolean isInBody;

  LenientReading(Context context) {
    this.context = context;
  }

  /** Returns a dialect's hook, if it has one and that applies here. */
  Dialect.@Nullable Leniency of(Dialect dialect) {
    return context.allowsUnregistered() ? dialect.find(Dialect.Leniency.class).orElse(null) : null;
  }

  /** Returns how often a syntax has ended before its brackets did. */
  int unreadTexts() {
    return unreadTexts;
  }

  void noteUnreadText() {
    unreadTexts++;
  }

  void keep(Attribute opaque, String dialect) {
    kept.put(opaque, dialect);
  }

  /** Returns whether an attribute is or holds one of a dialect that is kept as text. */
  boolean holdsKept(Attribute attribute, String dialect) {
    List<Attribute> parts = new ArrayList<>();
    attribute.walk(Attribute.class, parts::add);
    return parts.stream().anyMatch(part -> dialect.equals(kept.get(part)));
  }

  boolean keepsAny() {
    return !kept.isEmpty();
  }

  /** Returns whether an op's types or properties hold kept text, which would fail its checks. */
  boolean holdsKept(Operation op) {
    if (!keepsAny()) {
      return false;
    }
    String dialect = OpNames.prefixOf(op.getName());
    return Stream.of(
            op.getOperandTypes().stream(),
            op.getResultTypes().stream(),
            op.getDefinition().signature().constants().stream().map(op::getStored))
        .flatMap(parts -> parts)
        .anyMatch(part -> part != null && holdsKept(part, dialect));
  }

  /**
   * Returns whether MLIR would drop one of an op's attributes: it has a property's name, and either
   * that property is given too, or the attribute is of the wrong kind for it.
   */
  static boolean disagree(
      Signature signature, Map<StringAttr, Attribute> properties, DictionaryAttr attributes) {
    for (int i = 0; i < attributes.names().size(); i++) {
      StringAttr name = attributes.names().get(i);
      Attribute value = attributes.values().get(i);
      Attribute given = properties.get(name);
      Member member = signature.find(name.value());

      if (member != null && member.isNative()) {
        continue; // An attribute never stands for it.
      }
      if (given != null
          ? !given.equals(value)
          : member != null
              && member.kind() == MemberKind.PROPERTY
              && (member.canBeOmitted() || member.isSizes())
              && !member.storage().constraint().matches(value)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether an op has flags beyond the width of their property, or several values for a
   * single operand.
   */
  static boolean hasIgnoredPart(Operation op) {
    Signature signature = op.getDefinition().signature();
    for (Member member : signature.constants()) {
      if (member.isNative()
          && op.getStored(member) instanceof IntegerAttr bits
          && member.defaultValue() instanceof IntegerAttr usual
          && bits.width() > usual.width()) {
        return true;
      }
    }
    Layout operands = signature.layout(MemberKind.OPERAND);
    Member sizes = operands.sizes();
    if (sizes != null
        && op.getStored(sizes) instanceof DenseArrayAttr counts
        && counts.elementType().equals(Types.I32)
        && counts.size() == operands.members().size()) {
      for (Member member : operands.members()) {
        if (member.isSingle() && counts.getInt(member.position()) > 1) {
          return true;
        }
      }
    }
    return false;
  }

  /** Erases an op that has just been read, and returns it as an unregistered one. */
  static Operation unregistered(
      Operation op, @Nullable Map<StringAttr, Attribute> properties, DictionaryAttr attributes) {
    OperationState state =
        OperationState.of(OpDefinition.unregistered(op.getName()))
            .operands(op.getOperands())
            .resultTypes(op.getResultTypes())
            .successors(op.getSuccessors())
            .regions(Stream.generate(Region::new).limit(op.getRegionCount()).toList())
            .attributes(attributes);
    Operation copy = (properties == null ? state : state.properties(properties)).create();
    for (Region region : copy.getRegions()) {
      region.takeBlocks(op.getRegion(region.getIndex()));
    }
    op.erase();
    return copy;
  }
}
