package dev.irdl.text;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.AttrDefinition;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.dialect.ParametricDefinition;
import dev.irdl.syntax.TokenKind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads types and attributes. */
class AttributeReader extends TokenReader {
  final Context context;
  final AliasDefinitions aliases = new AliasDefinitions(this);
  final LocationReader locations = new LocationReader(this);
  private final NumberReader numbers = new NumberReader(this);
  private final DialectSymbolReader dialectSymbols = new DialectSymbolReader(this);
  private final Words words;
  private final RepeatedText repeated = new RepeatedText(this);
  private final Map<BigInteger, DistinctAttr> distinct = new HashMap<>();
  private final Map<StringAttr, Resource> resources = new HashMap<>();
  // What selfType needs to know of the attribute whose body is being read.
  private @Nullable Type knownType;
  private boolean owesBracket;

  AttributeReader(Source source, Context context, Limits limits) {
    super(source, limits);
    this.context = context;
    this.words = new Words(this, context);
  }

  final String unregistered(String dialect) {
    return "dialect '"
        + dialect
        + "' is not registered; add it, or allow unregistered dialects (--allow-unregistered-dialect)"
        + context.discoveryHint()
        + Spelling.suggestion(dialect, context.dialects().stream().map(Dialect::name).toList());
  }

  @Override
  public final boolean atType() {
    return kind == TokenKind.KEYWORD
        ? words.next().isType()
        : kind == TokenKind.TYPE_NAME || at('(');
  }

  @Override
  public final Type type() {
    Words.Meaning word = kind == TokenKind.KEYWORD ? words.next() : null;
    Type scalar = word == null ? null : word.type();
    if (scalar != null) {
      advance();
      return scalar;
    }
    if (word != null ? !word.isType() : kind != TokenKind.TYPE_NAME && !at('(')) {
      throw words.expected("a type", true);
    }
    Attribute known = aliases.isDefining() ? null : repeated.take(repeated.guessEnd());
    return (Type) (known != null ? known : read(null));
  }

  @Override
  public final List<Type> resultTypes() {
    return at('(') ? parenthesizedTypes() : List.of(type());
  }

  private List<Type> parenthesizedTypes() {
    expect('(');
    List<Type> types = at(')') ? List.of() : types();
    if (!accept(')')) {
      throw expected("',' or ')'");
    }
    return types;
  }

  @Override
  public final boolean atAttribute() {
    return switch (kind) {
      case INTEGER, FLOAT, STRING, SYMBOL, ATTRIBUTE_NAME, TYPE_NAME -> true;
      case PUNCTUATION -> at('[') || at('{') || at('(') || at('-');
      case KEYWORD ->
          atType()
              || words.next().definition() != null
              || at("true")
              || at("false")
              || at("unit")
              || at("array")
              || at("distinct");
      case VALUE, BLOCK, END -> false;
    };
  }

  @Override
  public final Attribute attribute() {
    return read(null);
  }

  @Override
  public final Attribute attribute(Type type) {
    int position = start;
    Attribute attribute = read(type);
    if (attribute instanceof TypedAttr typed
        && !(attribute instanceof StringAttr)
        && !typed.type().equals(type)) {
      throw error(
          position,
          type instanceof NoneType
              ? "expected a string"
              : "expected an attribute of type " + type + ", but its type is " + typed.type());
    }
    return attribute;
  }

  private Attribute read(@Nullable Type known) {
    if (kind == TokenKind.INTEGER || kind == TokenKind.FLOAT || at('-')) {
      return numbers.attribute(known);
    }
    int from = start;
    // The definition of an alias must meet every alias in it, to measure itself.
    int to = aliases.isDefining() ? -1 : repeated.guessEnd();
    Attribute attribute = repeated.take(to);
    if (attribute == null) {
      int hookRuns = hooks.runs();
      attribute = enter() ? Nesting.onFreshStack(() -> readInPlace(known)) : readInPlace(known);
      nesting.leave();
      if (hooks.runs() == hookRuns) {
        repeated.remember(from, to, attribute);
      }
    }
    return attribute;
  }

  private Attribute readInPlace(@Nullable Type known) {
    if (kind == TokenKind.KEYWORD) {
      return afterKeyword(known);
    }
    if (kind == TokenKind.ATTRIBUTE_NAME || kind == TokenKind.TYPE_NAME) {
      return dialectSymbols.atAlias() ? aliases.use() : dialectSymbols.read(known);
    }
    if (kind == TokenKind.SYMBOL) {
      return symbolRef();
    }
    if (kind == TokenKind.STRING) {
      StringAttr string = string();
      Type type = known != null ? known : accept(':') ? type() : NoneType.VALUE;
      return type instanceof NoneType ? string : string.withType(type);
    }
    if (at('[')) {
      return ArrayAttr.of(list("[", "]", this::attribute));
    }
    if (at('{')) {
      return dictionary();
    }
    if (!at('(')) {
      throw expected("an attribute");
    }
    List<Type> inputs = parenthesizedTypes();
    expect("->");
    return FunctionType.of(inputs, resultTypes());
  }

  private Attribute afterKeyword(@Nullable Type known) {
    int position = start;
    if (accept("true")) {
      return IntegerAttr.TRUE;
    }
    if (accept("false")) {
      return IntegerAttr.FALSE;
    }
    if (accept("unit")) {
      return UnitAttr.VALUE;
    }
    if (accept("array")) {
      return denseArray();
    }
    if (accept("distinct")) {
      return distinct(position);
    }
    if (accept("loc")) {
      expect('(');
      Location location = locations.read();
      expect(')');
      return location;
    }
    Words.Meaning meaning = words.next();
    ParametricDefinition definition = meaning.definition();
    if (definition == null) {
      if (meaning.type() == null) {
        throw words.expected("an attribute", false);
      }
      return type();
    }
    advance();
    return body(definition, position, known, false);
  }

  /**
   * Reads what follows the name of a definition, and the bracket of {@code #dialect<name ...>} if
   * one is owed.
   */
  final Attribute body(
      ParametricDefinition definition, int position, @Nullable Type known, boolean inBrackets) {
    Type outerType = knownType;
    boolean outerOwes = owesBracket;
    knownType = known;
    owesBracket = inBrackets;
    try {
      hooks.noteSyntaxOf(definition);
      Attribute attribute = definition.parse(this);
      closeOwedBracket();
      return attribute;
    } catch (InvalidIrException e) {
      throw error(position, e.getMessage());
    } catch (DiagnosticException e) {
      throw e;
    } catch (RuntimeException bug) {
      throw DiagnosticException.ofBug(
          locationOf(position), "a bug in the parser of '" + definition + "' threw", bug);
    } finally {
      knownType = outerType;
      owesBracket = outerOwes;
    }
  }

  private void closeOwedBracket() {
    if (owesBracket) {
      expect('>');
    }
    owesBracket = false;
  }

  @Override
  public final Type selfType() {
    closeOwedBracket();
    if (knownType != null) {
      return knownType;
    }
    if (!accept(':')) {
      throw expected("':' and the attribute's type");
    }
    return type();
  }

  @Override
  public final Attribute stripped(AttrDefinition definition) {
    boolean named = kind == TokenKind.ATTRIBUTE_NAME || kind == TokenKind.TYPE_NAME;
    if (named
        || !(definition instanceof ParametricDefinition parametric)
        || !parametric.keyword().isEmpty()
        || (!at('<') && atType())) {
      return attribute();
    }
    Attribute attribute =
        enter()
            ? Nesting.onFreshStack(() -> body(parametric, start, null, false))
            : body(parametric, start, null, false);
    nesting.leave();
    return attribute;
  }

  private SymbolRefAttr symbolRef() {
    List<StringAttr> path = new ArrayList<>(1);
    path.add(symbolName());
    while (at(':') && byteAt(skipBlanks(end)) == ':') {
      advance();
      advance();
      path.add(symbolName());
    }
    return SymbolRefAttr.of(path);
  }

  @Override
  public final DictionaryAttr dictionary() {
    return DictionaryAttr.ofEntries(entries());
  }

  /** Reads a dictionary, and keeps its entries in the order of the text. */
  final Map<StringAttr, Attribute> entries() {
    expect('{');
    Map<StringAttr, Attribute> entries = new LinkedHashMap<>(4);
    while (entries.isEmpty() ? !at('}') : accept(',')) {
      int position = start;
      StringAttr name = keywordOrString("the name of an attribute");
      if (name.length() == 0) {
        throw error(position, "an attribute's name cannot be empty");
      }
      if (entries.put(name, accept('=') ? attribute() : UnitAttr.VALUE) != null) {
        throw error(position, "the dictionary has two entries named " + name);
      }
    }
    if (!accept('}')) {
      throw expected("',' or '}'");
    }
    return entries;
  }

  private DenseArrayAttr denseArray() {
    expect('<');
    int position = start;
    Type type = type();
    try {
      // As in MLIR, unsigned elements of an array may be written as negative numbers.
      PackedScalars.Builder scalars =
          PackedScalars.builder(
              type instanceof IntegerType integer
                      && integer.signedness() == IntegerType.Signedness.UNSIGNED
                  ? IntegerType.of(integer.width())
                  : type);
      if (accept(':')) {
        do {
          if (Types.bitWidth(type) == 1 && kind != TokenKind.KEYWORD) {
            throw expected("true or false");
          }
          scalar(scalars);
        } while (accept(','));
      }
      expect('>');
      return DenseArrayAttr.of(
          PackedScalars.builder(type).addBytes(scalars.build().bytes()).build());
    } catch (InvalidIrException e) {
      throw error(position, e.getMessage());
    }
  }

  private DistinctAttr distinct(int position) {
    expect('[');
    require(TokenKind.INTEGER, "the number of a distinct attribute");
    BigInteger id = bigInteger();
    if (id.bitLength() > Long.SIZE) {
      throw error(position, "the number of a distinct attribute must fit in 64 bits");
    }
    expect(']');
    expect('<');
    Attribute payload = at('>') ? UnitAttr.VALUE : attribute();
    expect('>');
    DistinctAttr attribute = distinct.computeIfAbsent(id, unused -> DistinctAttr.create(payload));
    if (!attribute.payload().equals(payload)) {
      throw error(
          position, "distinct[" + id + "] was first given the attribute " + attribute.payload());
    }
    return attribute;
  }

  @Override
  public final void scalar(PackedScalars.Builder into) {
    numbers.scalar(into);
  }

  @Override
  public final Resource resource() {
    return resources.computeIfAbsent(keywordOrString("the name of a resource"), Resource::new);
  }
}
