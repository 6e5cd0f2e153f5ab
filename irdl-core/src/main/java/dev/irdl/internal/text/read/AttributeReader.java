package dev.irdl.internal.text.read;

import dev.irdl.attribute.ArrayAttr;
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
import dev.irdl.internal.text.Hooks;
import dev.irdl.internal.text.Lexer;
import dev.irdl.internal.text.Nesting;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import dev.irdl.text.Limits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads types and attributes. */
final class AttributeReader {
  final Lexer lexer;
  final Context context;
  final Limits limits;
  final LiteralReader literals;
  final Depth depth;
  final Hooks hooks = new Hooks();
  final AliasDefinitions aliases;
  final LocationReader locations;
  final LenientReading lenient;

  /** What a dialect's syntax is given to read with. */
  final AttrParser parser;

  private final NumberReader numbers;
  private final DialectSymbolReader dialectSymbols;
  private final Keywords words;
  private final AttributeTextCache repeated;
  private final Map<BigInteger, DistinctAttr> distinct = new HashMap<>();
  private final Map<StringAttr, Resource> resources = new HashMap<>();
  private @Nullable KeptTextReader keptTexts;

  private Body innermost = new Body("", 0, null, false);

  /** What follows the name of a definition, while it is being read. */
  private static final class Body {
    final String owner;
    final int position;

    /** The type that the place of the attribute gives it. */
    final @Nullable Type knownType;

    /** Whether the bracket of {@code #dialect<name ...>} is still open. */
    boolean owesBracket;

    Body(String owner, int position, @Nullable Type knownType, boolean owesBracket) {
      this.owner = owner;
      this.position = position;
      this.knownType = knownType;
      this.owesBracket = owesBracket;
    }
  }

  AttributeReader(Source source, Context context, Limits limits) {
    this.lexer = new Lexer(source);
    this.context = context;
    this.limits = limits;
    this.literals = new LiteralReader(lexer, limits);
    this.depth = new Depth(lexer, limits.nesting());
    this.parser = new AttrSyntaxParser(this);
    this.aliases = new AliasDefinitions(this);
    this.locations = new LocationReader(this);
    this.lenient = new LenientReading(context);
    this.numbers = new NumberReader(this);
    this.dialectSymbols = new DialectSymbolReader(this);
    this.words = new Keywords(this);
    this.repeated = new AttributeTextCache(this);
  }

  String unregistered(String dialect) {
    return "dialect '"
        + dialect
        + "' is not registered; add it, or allow unregistered dialects (--allow-unregistered-dialect)"
        + context.discoveryHint()
        + Spelling.suggestion(dialect, context.dialects().stream().map(Dialect::name).toList());
  }

  boolean atType() {
    return lexer.kind() == TokenKind.KEYWORD
        ? words.next().isType()
        : lexer.kind() == TokenKind.TYPE_NAME || lexer.at('(');
  }

  Type type() {
    Keywords.Meaning word = lexer.kind() == TokenKind.KEYWORD ? words.next() : null;
    Type scalar = word == null ? null : word.type();
    if (scalar != null) {
      lexer.advance();
      return scalar;
    }
    if (word != null ? !word.isType() : lexer.kind() != TokenKind.TYPE_NAME && !lexer.at('(')) {
      throw words.expected("a type", true);
    }
    Attribute known = aliases.isDefining() ? null : repeated.take(repeated.guessEnd());
    return (Type) (known != null ? known : read(null));
  }

  List<Type> resultTypes() {
    return lexer.at('(') ? parenthesizedTypes() : List.of(type());
  }

  Type unprefixedType(String dialect) {
    int position = lexer.start();
    AttrDefinition found =
        lexer.kind() != TokenKind.KEYWORD || atType()
            ? null
            : context
                .findDialect(dialect)
                .flatMap(owner -> owner.findType(lexer.text(position, lexer.end())))
                .orElse(null);
    if (!(found instanceof ParametricDefinition definition)) {
      return type();
    }
    lexer.advance();
    return (Type) nestedBody(definition, position);
  }

  private Attribute nestedBody(ParametricDefinition definition, int position) {
    Attribute attribute =
        depth.enter()
            ? Nesting.onFreshStack(() -> body(definition, position, null, false))
            : body(definition, position, null, false);
    depth.leave();
    return attribute;
  }

  private List<Type> parenthesizedTypes() {
    lexer.expect('(');
    List<Type> types = lexer.at(')') ? List.of() : parser.types();
    if (!lexer.accept(')')) {
      throw lexer.expected("',' or ')'");
    }
    return types;
  }

  boolean atAttribute() {
    return switch (lexer.kind()) {
      case INTEGER, FLOAT, STRING, SYMBOL, ATTRIBUTE_NAME, TYPE_NAME -> true;
      case PUNCTUATION -> lexer.at('[') || lexer.at('{') || lexer.at('(') || lexer.at('-');
      case KEYWORD ->
          atType()
              || words.next().definition() != null
              || lexer.at("true")
              || lexer.at("false")
              || lexer.at("unit")
              || lexer.at("array")
              || lexer.at("distinct");
      case VALUE, BLOCK, END -> false;
    };
  }

  Attribute attribute() {
    return read(null);
  }

  /**
   * Reads an attribute that no colon of other syntax can follow. As in MLIR, one of a dialect may
   * then be given a type that it has no use for, as in {@code #ub.poison : i32}.
   */
  Attribute wholeAttribute() {
    boolean isOfDialect = lexer.kind() == TokenKind.ATTRIBUTE_NAME && !dialectSymbols.atAlias();
    Attribute attribute = read(null);
    if (isOfDialect && !(attribute instanceof TypedAttr) && lexer.accept(':')) {
      type();
    }
    return attribute;
  }

  Attribute attribute(Type type) {
    if (lenient.isInBody
        && type instanceof IntegerType integer
        && (lexer.at('-') || lexer.at("true") || lexer.at("false"))) {
      return numbers.wrapping(integer);
    }
    int position = lexer.start();
    Attribute attribute = read(type);
    if (attribute instanceof TypedAttr typed
        && !(attribute instanceof StringAttr)
        && !typed.type().equals(type)) {
      throw lexer.error(
          position,
          type instanceof NoneType
              ? "expected a string"
              : "expected an attribute of type " + type + ", but its type is " + typed.type());
    }
    return attribute;
  }

  private Attribute read(@Nullable Type known) {
    if (lexer.kind() == TokenKind.INTEGER || lexer.kind() == TokenKind.FLOAT || lexer.at('-')) {
      return numbers.attribute(known);
    }
    int from = lexer.start();
    // The definition of an alias must meet every alias in it, to measure itself.
    int to = aliases.isDefining() ? -1 : repeated.guessEnd();
    Attribute attribute = repeated.take(to);
    if (attribute == null) {
      int hookRuns = hooks.runs();
      attribute =
          depth.enter() ? Nesting.onFreshStack(() -> readInPlace(known)) : readInPlace(known);
      depth.leave();
      if (hooks.runs() == hookRuns) {
        repeated.remember(from, to, attribute);
      }
    } else if (attribute instanceof DictionaryAttr) {
      literals.symbolsRead++; // It may have given a property a symbol.
    }
    return attribute;
  }

  private Attribute readInPlace(@Nullable Type known) {
    if (lexer.kind() == TokenKind.KEYWORD) {
      return afterKeyword(known);
    }
    if (lexer.kind() == TokenKind.ATTRIBUTE_NAME || lexer.kind() == TokenKind.TYPE_NAME) {
      return dialectSymbols.atAlias() ? aliases.use() : dialectSymbols.read(known);
    }
    if (lexer.kind() == TokenKind.SYMBOL) {
      return symbolRef();
    }
    if (lexer.kind() == TokenKind.STRING) {
      StringAttr string = literals.string();
      Type type = known != null ? known : lexer.accept(':') ? type() : NoneType.VALUE;
      return type instanceof NoneType ? string : string.withType(type);
    }
    if (lexer.at('[')) {
      return ArrayAttr.of(parser.list("[", "]", this::wholeAttribute));
    }
    if (lexer.at('{')) {
      return DictionaryAttr.ofEntries(entries());
    }
    if (!lexer.at('(')) {
      throw lexer.expected("an attribute");
    }
    List<Type> inputs = parenthesizedTypes();
    lexer.expect("->");
    return FunctionType.of(inputs, resultTypes());
  }

  private Attribute afterKeyword(@Nullable Type known) {
    int position = lexer.start();
    if (lexer.accept("true")) {
      return IntegerAttr.TRUE;
    }
    if (lexer.accept("false")) {
      return IntegerAttr.FALSE;
    }
    if (lexer.accept("unit")) {
      return UnitAttr.VALUE;
    }
    if (lexer.accept("array")) {
      return denseArray();
    }
    if (lexer.accept("distinct")) {
      return distinct(position);
    }
    if (lexer.accept("loc")) {
      lexer.expect('(');
      Location location = locations.read();
      lexer.expect(')');
      return location;
    }
    Keywords.Meaning meaning = words.next();
    ParametricDefinition definition = meaning.definition();
    if (definition == null) {
      if (meaning.type() == null) {
        throw words.expected("an attribute", false);
      }
      return type();
    }
    lexer.advance();
    return body(definition, position, known, false);
  }

  /**
   * Reads what follows the name of a definition, and the bracket of {@code #dialect<name ...>} if
   * one is owed.
   */
  Attribute body(
      ParametricDefinition definition, int position, @Nullable Type known, boolean inBrackets) {
    Body outer = innermost;
    innermost = new Body(definition.name(), position, known, inBrackets);
    try {
      hooks.noteSyntaxOf(definition);
      Attribute attribute = definition.parse(parser);
      closeOwedBracket();
      return attribute;
    } catch (InvalidIrException e) {
      throw lexer.error(position, e.getMessage());
    } catch (DiagnosticException e) {
      throw e;
    } catch (RuntimeException bug) {
      throw DiagnosticException.ofBug(
          lexer.locationOf(position), "a bug in the parser of '" + definition + "' threw", bug);
    } finally {
      innermost = outer;
    }
  }

  /** Reads the whole body of the innermost definition as text. */
  String bodyText(Consumer<Resource> named) {
    if (keptTexts == null) {
      keptTexts = new KeptTextReader(this);
    }
    return innermost.owesBracket
        ? keptTexts.readAfterName(innermost.owner, innermost.position, named)
        : keptTexts.readBracketed(innermost.owner, named);
  }

  private void closeOwedBracket() {
    if (innermost.owesBracket && !lexer.accept('>')) {
      lenient.noteUnreadText();
      throw lexer.expected("'>'");
    }
    innermost.owesBracket = false;
  }

  Type selfType() {
    closeOwedBracket();
    if (innermost.knownType != null) {
      return innermost.knownType;
    }
    if (!lexer.accept(':')) {
      throw lexer.expected("':' and the attribute's type");
    }
    return type();
  }

  Attribute stripped(AttrDefinition definition) {
    boolean named = lexer.kind() == TokenKind.ATTRIBUTE_NAME || lexer.kind() == TokenKind.TYPE_NAME;
    if (named
        || !(definition instanceof ParametricDefinition parametric)
        || !parametric.keyword().isEmpty()
        || (!lexer.at('<') && atType() && !parametric.isBareNext(parser))) {
      return attribute();
    }
    return nestedBody(parametric, lexer.start());
  }

  private SymbolRefAttr symbolRef() {
    List<StringAttr> path = new ArrayList<>(1);
    path.add(literals.symbolName());
    while (lexer.at(':') && lexer.byteAt(lexer.skipBlanks(lexer.end())) == ':') {
      lexer.advance();
      lexer.advance();
      path.add(literals.symbolName());
    }
    return SymbolRefAttr.of(path);
  }

  DictionaryAttr dictionary() {
    if (!lexer.at('{')) {
      throw lexer.expected("'{'");
    }
    return (DictionaryAttr) read(null);
  }

  /** Reads a dictionary, and keeps its entries in the order of the text. */
  Map<StringAttr, Attribute> entries() {
    lexer.expect('{');
    Map<StringAttr, Attribute> entries = new LinkedHashMap<>(4);
    while (entries.isEmpty() ? !lexer.at('}') : lexer.accept(',')) {
      int position = lexer.start();
      StringAttr name = literals.keywordOrString("the name of an attribute");
      if (name.length() == 0) {
        throw lexer.error(position, "an attribute's name cannot be empty");
      }
      if (entries.put(name, lexer.accept('=') ? wholeAttribute() : UnitAttr.VALUE) != null) {
        throw lexer.error(position, "the dictionary has two entries named " + name);
      }
    }
    if (!lexer.accept('}')) {
      throw lexer.expected("',' or '}'");
    }
    return entries;
  }

  private DenseArrayAttr denseArray() {
    lexer.expect('<');
    int position = lexer.start();
    Type type = type();
    try {
      // As in MLIR, unsigned elements of an array may be written as negative numbers.
      PackedScalars.Builder scalars =
          PackedScalars.builder(
              type instanceof IntegerType integer
                      && integer.signedness() == IntegerType.Signedness.UNSIGNED
                  ? IntegerType.of(integer.width())
                  : type);
      if (lexer.accept(':')) {
        do {
          if (Types.bitWidth(type) == 1 && lexer.kind() != TokenKind.KEYWORD) {
            throw lexer.expected("true or false");
          }
          scalar(scalars);
        } while (lexer.accept(','));
      }
      lexer.expect('>');
      return DenseArrayAttr.of(
          PackedScalars.builder(type).addBytes(scalars.build().bytes()).build());
    } catch (InvalidIrException e) {
      throw lexer.error(position, e.getMessage());
    }
  }

  private DistinctAttr distinct(int position) {
    lexer.expect('[');
    lexer.require(TokenKind.INTEGER, "the number of a distinct attribute");
    BigInteger id = literals.bigInteger();
    if (id.bitLength() > Long.SIZE) {
      throw lexer.error(position, "the number of a distinct attribute must fit in 64 bits");
    }
    lexer.expect(']');
    lexer.expect('<');
    Attribute payload = lexer.at('>') ? UnitAttr.VALUE : attribute();
    lexer.expect('>');
    DistinctAttr attribute = distinct.computeIfAbsent(id, unused -> DistinctAttr.create(payload));
    if (!attribute.payload().equals(payload)) {
      throw lexer.error(
          position, "distinct[" + id + "] was first given the attribute " + attribute.payload());
    }
    return attribute;
  }

  void scalar(PackedScalars.Builder into) {
    numbers.scalar(into);
  }

  Resource resource() {
    return resources.computeIfAbsent(
        literals.keywordOrString("the name of a resource"), Resource::new);
  }
}
