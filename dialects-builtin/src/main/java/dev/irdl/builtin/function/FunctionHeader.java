package dev.irdl.builtin.function;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.symbol.Symbol;
import dev.irdl.syntax.TokenKind;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The header of a function, as {@link FunctionSyntax#parseHeader} has read it. It may be used only
 * while its op is being parsed.
 */
public final class FunctionHeader {
  private final OpParser parser;
  private final List<String> headerProperties;
  private final @Nullable String visibility;
  private final StringAttr name;
  private final List<Argument> namedParameters = new ArrayList<>();
  private final AttributedTypes inputs = new AttributedTypes();
  private final AttributedTypes results = new AttributedTypes();
  private boolean isVariadic;

  FunctionHeader(
      OpParser parser,
      boolean hasVisibility,
      boolean allowsVariadic,
      List<String> headerProperties) {
    this.parser = parser;
    this.headerProperties = headerProperties;
    this.visibility =
        hasVisibility && (parser.at("private") || parser.at("public") || parser.at("nested"))
            ? parser.keyword()
            : null;
    this.name = parser.symbolName();
    parser.list("(", ")", () -> parseParameter(allowsVariadic));
    parseResults();
  }

  /** Returns the function's name. */
  public String name() {
    return name.value();
  }

  /** Returns the types of the parameters and the results. */
  public FunctionType type() {
    return FunctionType.of(inputs.types, results.types);
  }

  /** Returns whether the parameters end with {@code ...}. */
  public boolean isVariadic() {
    return isVariadic;
  }

  /**
   * Reads the attributes and the body, and builds the op with them. The visibility and the
   * attributes of parameters and results are added too.
   *
   * @param builder given the body, which is empty in a declaration, returns the op's builder with
   *     that body, the name and the type
   */
  public <O extends Operation> O parseRest(Function<Region, OpBuilder<O, ?>> builder) {
    DictionaryAttr attributes = parseAttributes();
    attributes = inputs.addAttributesTo(attributes, FunctionLike.ARGUMENT_ATTRIBUTES);
    attributes = results.addAttributesTo(attributes, FunctionLike.RESULT_ATTRIBUTES);
    O op = builder.apply(parseBody()).withAttributes(attributes).build();
    op.setAttribute(Symbol.NAME, name); // Its bytes need not be UTF-8.
    if (visibility != null) {
      op.setAttribute(Symbol.VISIBILITY, StringAttr.of(visibility));
    }
    return op;
  }

  private AttributedTypes parseParameter(boolean allowsVariadic) {
    if (isVariadic) {
      throw parser.error("no parameter can follow '...'");
    }
    if (allowsVariadic && parser.accept("...")) {
      isVariadic = true;
      return inputs;
    }
    boolean hasName = parser.peek() == TokenKind.VALUE;
    if (!inputs.types.isEmpty() && hasName == namedParameters.isEmpty()) {
      throw parser.error("either every parameter has a name, or none does");
    }
    if (hasName) {
      Argument argument = parser.typedArgument();
      namedParameters.add(argument);
      return inputs.add(argument.type(), argument.attributes());
    }
    inputs.add(parser.type(), parser.optionalAttributes());
    parser.optionalLocation(); // With no value to hold it, it is dropped.
    return inputs;
  }

  private void parseResults() {
    if (!parser.accept("->")) {
      return;
    }
    if (parser.at("(")) {
      parser.list("(", ")", () -> results.add(parser.type(), parser.optionalAttributes()));
    } else {
      results.add(parser.type(), DictionaryAttr.EMPTY);
    }
  }

  private DictionaryAttr parseAttributes() {
    int start = parser.position();
    DictionaryAttr attributes = parser.optionalAttributesWithKeyword();
    for (String property : headerProperties) {
      if (attributes.get(property).isPresent()) {
        throw parser.error(
            start, "'" + property + "' belongs in the signature, not among the attributes");
      }
    }
    return attributes;
  }

  private Region parseBody() {
    if (!parser.at("{")) {
      return new Region();
    }
    int start = parser.position();
    Region body = parser.region(namedParameters);
    if (body.isEmpty()) {
      throw parser.error(start, "a function's body cannot be empty; a declaration has no braces");
    }
    return body;
  }

  /** The types of the parameters or of the results, each with its attributes. */
  private static final class AttributedTypes {
    final List<Type> types = new ArrayList<>();
    final List<DictionaryAttr> attributes = new ArrayList<>();

    AttributedTypes add(Type type, DictionaryAttr dictionary) {
      types.add(type);
      attributes.add(dictionary);
      return this;
    }

    DictionaryAttr addAttributesTo(DictionaryAttr others, String name) {
      if (Collections.frequency(attributes, DictionaryAttr.EMPTY) == attributes.size()) {
        return others;
      }
      if (others.get(name).isPresent()) {
        throw new InvalidIrException("'" + name + "' repeats what the signature states");
      }
      return others.with(name, ArrayAttr.of(attributes));
    }
  }
}
