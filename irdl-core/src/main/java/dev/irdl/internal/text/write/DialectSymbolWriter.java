package dev.irdl.internal.text.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Brackets;
import dev.irdl.internal.text.Lexer;
import dev.irdl.spi.attribute.DataAttr;
import dev.irdl.spi.attribute.OpaqueBody;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.format.AttrFormat;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the types and attributes that dialects define: {@code !dialect.name<...>} and the like.
 */
final class DialectSymbolWriter {
  /** How much of {@code !dialect.name} is written. */
  enum Naming {
    FULL,
    UNPREFIXED,
    STRIPPED
  }

  private static final byte[] UNKNOWN = {};

  private final AttributeWriter writer;

  /** The {@code #dialect.name} of each definition met, unless its spelling depends on the body. */
  private final Map<ParametricDefinition, byte[]> dottedNames = new HashMap<>();

  DialectSymbolWriter(AttributeWriter writer) {
    this.writer = writer;
  }

  void writeDefined(Attribute attribute, ParametricDefinition definition, Naming naming) {
    if (!definition.keyword().isEmpty()) {
      definition.print(attribute, writer.print(definition.keyword()));
      return;
    }
    int dot = definition.name().indexOf('.');
    if (naming == Naming.UNPREFIXED) {
      definition.print(attribute, writer.print(definition.name().substring(dot + 1)));
      return;
    }
    byte[] dottedName = dottedNames.computeIfAbsent(definition, DialectSymbolWriter::dottedNameOf);
    if (dottedName.length > 0) {
      if (naming == Naming.FULL) {
        writer.out.write(dottedName);
      }
      definition.print(attribute, writer);
      return;
    }
    Output whole = divert();
    writer.print(definition.name().substring(dot + 1));
    int nameLength = writer.out.length;
    definition.print(attribute, writer);
    byte[] symbol = resume(whole);
    if (naming == Naming.STRIPPED
        && symbol.length > nameLength
        && (symbol[nameLength] == '<' || !definition.bareStarts().isEmpty())) {
      whole.write(Arrays.copyOfRange(symbol, nameLength, symbol.length));
    } else {
      write(definition.isType() ? '!' : '#', definition.name().substring(0, dot), symbol);
    }
  }

  private static byte[] dottedNameOf(ParametricDefinition definition) {
    String name = definition.name();
    return definition.syntax() instanceof AttrFormat format
            && format.isBracketed()
            && canFollowDot(name.substring(name.indexOf('.') + 1).getBytes(UTF_8))
        ? ((definition.isType() ? '!' : '#') + name).getBytes(UTF_8)
        : UNKNOWN;
  }

  void writeOpaque(
      char sigil, String dialect, StringAttr body, List<OpaqueBody.Reference> references) {
    byte[] text = body.bytes();
    if (references.isEmpty()) {
      write(sigil, dialect, text);
      return;
    }
    Output whole = divert();
    int done = 0;
    for (OpaqueBody.Reference reference : references) {
      writer.out.write(Arrays.copyOfRange(text, done, reference.from()));
      if (reference.target() instanceof DataAttr data && data.value() instanceof Resource named) {
        writer.resource(named);
      } else {
        writer.print(reference.target());
      }
      done = reference.to();
    }
    writer.out.write(Arrays.copyOfRange(text, done, text.length));
    write(sigil, dialect, resume(whole));
  }

  /** Writes aside, since which spelling fits is known only once the body has been written. */
  private Output divert() {
    Output whole = writer.out;
    writer.out = new Output(null, writer.options.limits().printedBytes());
    return whole;
  }

  private byte[] resume(Output whole) {
    byte[] symbol = writer.out.toBytes();
    writer.out = whole;
    return symbol;
  }

  /** Writes {@code #dialect.symbol} where that reads back, and else {@code #dialect<symbol>}. */
  private void write(char sigil, String dialect, byte[] symbol) {
    boolean dotted = canFollowDot(symbol);
    writer.print(sigil).print(dialect).print(dotted ? '.' : '<');
    writer.out.write(symbol);
    writer.print(dotted ? "" : ">");
  }

  private static boolean canFollowDot(byte[] symbol) {
    int name = 0;
    while (name < symbol.length && Ascii.isWord(symbol[name]) && symbol[name] != '$') {
      name++;
    }
    return name > 0
        && Ascii.isWordStart(symbol[0])
        && symbol[0] != '_'
        && (name == symbol.length || isOneBracket(symbol, name));
  }

  /** Returns whether an angle bracket opens at an offset and stays open until the very end. */
  private static boolean isOneBracket(byte[] symbol, int open) {
    try {
      return symbol[open] == '<'
          && Brackets.end(new Lexer(Source.of("", symbol)), open, false) == symbol.length;
    } catch (DiagnosticException unbalanced) {
      return symbol[symbol.length - 1] == '>';
    }
  }
}
