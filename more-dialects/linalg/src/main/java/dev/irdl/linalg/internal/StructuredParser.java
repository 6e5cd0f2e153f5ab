package dev.irdl.linalg.internal;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Value;
import java.util.List;

/** Reads the parts that the syntax of all structured ops has, and gathers them. */
public final class StructuredParser {
  private final OpParser parser;
  private DictionaryAttr attributes = DictionaryAttr.EMPTY;
  private DictionaryAttr properties = DictionaryAttr.EMPTY;
  private List<Value> inputs = List.of();
  private List<Value> outputs = List.of();

  /** Starts with nothing read. */
  public StructuredParser(OpParser parser) {
    this.parser = parser;
  }

  /** Reads properties, attributes, {@code ins(...)} and {@code outs(...)}, each if it is next. */
  public StructuredParser operands() {
    if (parser.accept("<")) {
      properties = parser.attribute(DictionaryAttr.class);
      parser.expect(">");
    }
    optionalAttributes();
    inputs = group("ins");
    outputs = group("outs");
    return this;
  }

  private List<Value> group(String keyword) {
    if (!parser.accept(keyword)) {
      return List.of();
    }
    parser.expect("(");
    List<OperandRef> operands = parser.operands();
    parser.expect(":");
    List<Value> values = parser.resolve(operands, parser.types());
    parser.expect(")");
    return values;
  }

  /** Reads attributes in braces, if they are next. */
  public StructuredParser optionalAttributes() {
    return add(parser.optionalAttributes());
  }

  /** Reads {@code name = [1, 2]}. */
  public StructuredParser dimensions(String name) {
    parser.expect(name);
    parser.expect("=");
    List<Long> numbers = parser.list("[", "]", parser::integer);
    return add(
        name, DenseArrayAttr.ofLongs(numbers.stream().mapToLong(number -> number).toArray()));
  }

  /** Reads {@code name = attribute}, if it is next. */
  public StructuredParser optionalEntry(String name) {
    if (parser.accept(name)) {
      parser.expect("=");
      add(name, parser.attribute());
    }
    return this;
  }

  private StructuredParser add(String name, Attribute value) {
    return add(DictionaryAttr.EMPTY.with(name, value));
  }

  /** Adds attributes, none of which may have been given before. */
  public StructuredParser add(DictionaryAttr more) {
    for (StringAttr name : more.names()) {
      if (attributes.get(name).isPresent()) {
        throw new InvalidIrException("has the attribute " + name + " twice");
      }
    }
    attributes = attributes.withAll(more);
    return this;
  }

  /** Returns whether an attribute has been read, other than among the properties. */
  public boolean has(String name) {
    return attributes.get(name).isPresent();
  }

  /** Returns the attributes and properties. */
  public DictionaryAttr attributes() {
    return attributes.withAll(properties);
  }

  /** Starts an op that has any number of inputs and outputs, with all that has been read. */
  public OpDraft draft(OpDefinition definition) {
    return new OpDraft(definition)
        .set("inputs", inputs)
        .set("outputs", outputs)
        .addAttributes(attributes());
  }

  /** Returns what followed {@code ins}. */
  public List<Value> inputs() {
    return inputs;
  }

  /** Returns what followed {@code outs}. */
  public List<Value> outputs() {
    return outputs;
  }

  /** Returns the only input. */
  public Value input() {
    return only(inputs, "ins");
  }

  /** Returns the only output. */
  public Value output() {
    return only(outputs, "outs");
  }

  private static Value only(List<Value> values, String keyword) {
    Verification.INSTANCE.require(
        values.size() == 1, "needs one operand in '%s', but has %s", keyword, values.size());
    return values.get(0);
  }
}
