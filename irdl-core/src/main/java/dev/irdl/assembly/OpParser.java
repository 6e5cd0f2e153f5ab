package dev.irdl.assembly;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Reads the custom syntax of one op. */
public interface OpParser extends AttrParser {
  /** Returns whether an operand is next, rather than the results of the following op. */
  boolean atOperand();

  /** Reads {@code %name} or {@code %name#1}. */
  OperandRef operand();

  /**
   * Reads any number of operands between commas. A comma that no operand follows is left unread.
   */
  default List<OperandRef> operands() {
    List<OperandRef> operands = new ArrayList<>(4);
    if (atOperand()) {
      int end;
      do {
        operands.add(operand());
        end = position();
      } while (accept(",") && peek() == TokenKind.VALUE);
      moveTo(end);
    }
    return operands;
  }

  /** Reads any number of operands between commas, within brackets. */
  default List<OperandRef> operands(String open, String close) {
    return list(open, close, this::operand);
  }

  /** Returns the value of an operand, which must have this type. Its definition may come later. */
  Value resolve(OperandRef operand, Type type);

  /** Returns the values of operands that all have one type. */
  default List<Value> resolve(List<OperandRef> operands, Type type) {
    return resolve(operands, Collections.nCopies(operands.size(), type));
  }

  /** Returns the values of operands that have a type each. */
  default List<Value> resolve(List<OperandRef> operands, List<? extends Type> types) {
    if (operands.size() != types.size()) {
      String message =
          "found " + operands.size() + " operands, but " + types.size() + " types for them";
      throw operands.isEmpty()
          ? new InvalidIrException(message)
          : error(operands.get(0).position(), message);
    }
    Value[] values = new Value[operands.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = resolve(operands.get(i), types.get(i));
    }
    return List.of(values);
  }

  /** Reads {@code ^name}. */
  Block successor();

  /** Reads a bare op name with its prefix, as where syntax stands for a body of that one op. */
  OpDefinition opName();

  /** Returns the place of the name of the op being read, for the ops that its syntax implies. */
  Location location();

  /** Reads the name of an entry argument, with no type. */
  Argument argument();

  /** Reads {@code %name: type}, and the attributes and the location that may follow. */
  Argument typedArgument();

  /** Reads {@code loc(...)} if it is next. */
  Optional<Location> optionalLocation();

  /** Reads a region in braces. It has no block if there is nothing between them. */
  default Region region() {
    return region(List.of());
  }

  /** Reads a region whose entry arguments have been read already. */
  Region region(List<Argument> arguments);

  /** Reads attributes in braces, if they are next. */
  default DictionaryAttr optionalAttributes() {
    return at("{") ? dictionary() : DictionaryAttr.EMPTY;
  }

  /** Reads the word {@code attributes} and attributes in braces, if they are next. */
  default DictionaryAttr optionalAttributesWithKeyword() {
    return accept("attributes") ? dictionary() : DictionaryAttr.EMPTY;
  }

  /**
   * Returns whether the next token is the first of its line, and so may begin the next op or block.
   */
  boolean atLineStart();
}
