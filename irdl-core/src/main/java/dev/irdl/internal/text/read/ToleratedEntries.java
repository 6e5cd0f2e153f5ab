package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OperationState;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reads the entries of a generic op that MLIR accepts though its definition does not name them.
 * Text that was stored while the dialect was unregistered may have them, and must still open.
 */
final class ToleratedEntries {
  private static final Map<String, String> OLD_NAMES =
      Map.of(
          "operand_segment_sizes",
          "operandSegmentSizes",
          "result_segment_sizes",
          "resultSegmentSizes");

  private ToleratedEntries() {}

  /**
   * Gives an op properties of which some have other names than its own. An old name stands for the
   * new one. Where MLIR drops any other, this returns it, to be kept as an attribute.
   */
  static DictionaryAttr setProperties(
      OperationState state,
      OpDefinition definition,
      Map<StringAttr, Attribute> entries,
      boolean keepsUnknown) {
    Map<StringAttr, Attribute> known = renamed(entries, definition);
    Map<StringAttr, Attribute> unknown = new HashMap<>();
    if (keepsUnknown) {
      unknown.putAll(known);
      unknown.keySet().removeIf(name -> isProperty(name.value(), definition));
      known.keySet().removeAll(unknown.keySet());
    }
    state.properties(known);
    return DictionaryAttr.ofEntries(unknown);
  }

  /** Returns the attributes of an op, from those that were written and its unknown properties. */
  static DictionaryAttr attributes(
      OpDefinition definition, DictionaryAttr written, DictionaryAttr unknown) {
    Signature signature = definition.signature();
    if (unknown.isEmpty()
        && signature.layout(MemberKind.OPERAND).sizes() == null
        && signature.layout(MemberKind.RESULT).sizes() == null) {
      return written;
    }
    Map<StringAttr, Attribute> all = renamed(written.toMap(), definition);
    unknown
        .toMap()
        .forEach(
            (name, value) -> {
              Attribute other = all.put(name, value);
              if (other != null && !other.equals(value)) {
                throw new InvalidIrException("'" + definition + "' has no property " + name);
              }
            });
    return DictionaryAttr.ofEntries(all);
  }

  private static Map<StringAttr, Attribute> renamed(
      Map<StringAttr, Attribute> entries, OpDefinition definition) {
    Map<StringAttr, Attribute> renamed = new LinkedHashMap<>(entries);
    OLD_NAMES.forEach(
        (old, current) -> {
          if (isProperty(current, definition)
              && definition.signature().find(old) == null
              && !renamed.containsKey(StringAttr.of(current))) {
            Attribute value = renamed.remove(StringAttr.of(old));
            if (value != null) {
              renamed.put(StringAttr.of(current), value);
            }
          }
        });
    return renamed;
  }

  private static boolean isProperty(String name, OpDefinition definition) {
    Member member = definition.signature().find(name);
    return member != null && member.kind() == MemberKind.PROPERTY;
  }
}
