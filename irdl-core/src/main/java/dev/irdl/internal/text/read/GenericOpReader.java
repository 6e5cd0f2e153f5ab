package dev.irdl.internal.text.read;

import dev.irdl.assembly.OperandRef;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the generic form of an op, after its name. */
final class GenericOpReader {
  private GenericOpReader() {}

  static Operation read(
      OpDefinition definition, Dialect.@Nullable Leniency leniency, OpReader ops) {
    Lexer lexer = ops.lexer;
    OperationState state = OperationState.of(definition);
    lexer.expect('(');
    List<OperandRef> operands = ops.parser.operands();
    if (!lexer.accept(')')) {
      throw lexer.expected(operands.isEmpty() ? "an operand or ')'" : "',' or ')'");
    }
    if (lexer.accept('[')) {
      state.successors(ops.parser.list(ops.parser::successor));
      lexer.expect(']');
    }
    Map<StringAttr, Attribute> properties = null;
    DictionaryAttr unknown = DictionaryAttr.EMPTY;
    if (lexer.accept('<')) {
      if (definition.isRegistered() && lexer.at('{')) {
        properties = ops.attributes.entries(); // Spares interning what nothing keeps.
        unknown = setProperties(state, definition, properties, ops.attributes);
      } else {
        state.properties(ops.attributes.attribute());
      }
      lexer.expect('>');
    }
    if (lexer.accept('(')) {
      // A loop rather than a callback, since each level of nesting costs stack.
      List<Region> regions = new ArrayList<>(2);
      do {
        regions.add(ops.parser.region());
      } while (lexer.accept(','));
      state.regions(regions);
      lexer.expect(')');
    }
    DictionaryAttr written = lexer.at('{') ? ops.attributes.dictionary() : DictionaryAttr.EMPTY;
    boolean disagree =
        leniency != null
            && properties != null
            && LenientReading.disagree(definition.signature(), properties, written);
    state.attributes(
        written.isEmpty() || disagree
            ? unknown
            : ToleratedEntries.attributes(definition, written, unknown));
    lexer.expect(':');
    int position = lexer.start();
    FunctionType type = ops.parser.type(FunctionType.class);
    if (type.inputs().size() != operands.size()) {
      throw lexer.error(
          position,
          "the op has "
              + operands.size()
              + " operands, but this type has "
              + type.inputs().size()
              + " inputs");
    }
    Operation op =
        state
            .operands(ops.parser.resolve(operands, type.inputs()))
            .resultTypes(type.results())
            .create();
    if (leniency != null
        && (disagree
            || LenientReading.hasIgnoredPart(op)
            || ops.attributes.lenient.holdsKept(op)
            || leniency.keepsUnregistered(op))) {
      return LenientReading.unregistered(op, properties, written);
    }
    if (!op.getAttributes().isEmpty() && op instanceof PartialSyntax syntax) {
      dropDerived(op, syntax.derivedAttributes());
    }
    return op;
  }

  /** What the printer will derive anyway is not stored, so that it cannot go out of date. */
  private static void dropDerived(Operation op, DictionaryAttr derived) {
    for (StringAttr name : derived.names()) {
      if (op.getAttributes().get(name).equals(derived.get(name))) {
        op.removeAttribute(name.value());
      }
    }
  }

  /** Sets the properties, and returns those that the op does not have but may keep. */
  private static DictionaryAttr setProperties(
      OperationState state,
      OpDefinition definition,
      Map<StringAttr, Attribute> entries,
      AttributeReader attributes) {
    try {
      state.properties(entries);
      return DictionaryAttr.EMPTY;
    } catch (InvalidIrException unknownName) {
      return ToleratedEntries.setProperties(
          state, definition, entries, attributes.context.allowsUnregistered());
    }
  }
}
