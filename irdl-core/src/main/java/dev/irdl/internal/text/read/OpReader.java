package dev.irdl.internal.text.read;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NoneType;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Lexer;
import dev.irdl.internal.text.Nesting;
import dev.irdl.internal.verify.EarlyChecks;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.ir.Terminators;
import dev.irdl.syntax.TokenKind;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads ops, and gives their syntaxes what they need. */
final class OpReader {
  final Lexer lexer;
  final AttributeReader attributes;
  final ValueScopes values;
  final BlockNames blocks;
  final ForwardLocations laterLocations;
  final LineCache repeats;

  /** What an op's syntax is given to read with. */
  final OpParser parser;

  private final LiteralReader literals;
  final OpNames opNames;
  private final RegionReader regions;
  private final boolean keepLocations;
  private final @Nullable EarlyChecks earlyChecks;

  String defaultDialect = "builtin";

  /** Where the name of the innermost op with custom syntax starts. */
  int opStart;

  OpReader(Source source, ParseOptions options) {
    this.attributes = new AttributeReader(source, options.context(), options.limits());
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;
    this.values = new ValueScopes(attributes, options.keepsNames());
    this.blocks = new BlockNames(attributes);
    this.laterLocations = new ForwardLocations(attributes);
    this.opNames = new OpNames(attributes);
    this.parser = new OpSyntaxParser(this);
    this.repeats = new LineCache(this);
    this.regions = new RegionReader(this);
    this.keepLocations = options.keepsLocations();
    this.earlyChecks = options.verifies() ? new EarlyChecks() : null;
  }

  /** Reads one op with the names of its results, and appends it to a block. */
  void readOp(Block block) {
    int first = lexer.start();
    int firstRef = values.refsInUse();
    long named = lexer.kind() == TokenKind.VALUE ? readResultNames() : 0;
    int lastRef = values.refsInUse();
    int position = lexer.start();
    int line = lexer.lines().lineOf(position);
    int column = lexer.lines().column();
    boolean isGeneric = lexer.kind() == TokenKind.STRING;
    if (!isGeneric && lexer.kind() != TokenKind.KEYWORD) {
      throw lexer.error("expected an op, but found " + lexer.describeToken());
    }
    int symbolsBefore = literals.symbolsRead + attributes.aliases.uses;
    int hookRuns = attributes.hooks.runs();
    OpNames.Entry name = opNames.read(defaultDialect);
    Operation op = readBody(name, position);
    op.setLocation(lexer.fileName(), line, column);
    if (op.getRegionCount() > 0) {
      if (!isGeneric) {
        Terminators.ensure(op);
      }
    } else {
      if (earlyChecks != null) {
        earlyChecks.check(op);
      }
      if (!name.hasHooks() && attributes.hooks.runs() == hookRuns) {
        int sources = literals.symbolsRead + attributes.aliases.uses - symbolsBefore;
        repeats.remember(new ParsedLine(op, first, position, firstRef, name.syntax(), sources));
      }
    }
    readLocationOf(op);
    if (named != 0 && named != op.getResultCount()) {
      throw lexer.error(
          first,
          "'"
              + op.getName()
              + "' has "
              + op.getResultCount()
              + " results, but "
              + named
              + " are named here");
    }
    block.append(op);
    for (int i = firstRef, result = 0; i < lastRef; result += values.ref(i++).number) {
      values.define(values.ref(i), op.getResult(result), values.ref(i).number);
    }
    values.releaseRefs(firstRef);
  }

  /** Reads {@code %a, %b:2 =}, keeping each group's size as its number, and returns their sum. */
  private long readResultNames() {
    long total = 0;
    do {
      NameToken ref = values.readName();
      int position = lexer.start();
      long size = lexer.accept(':') ? literals.integer() : 1;
      if (size < 1 || size > Integer.MAX_VALUE) {
        throw lexer.error(
            position, "a name must stand for at least one result, and no more than an op can have");
      }
      ref.number = (int) size;
      total += size;
    } while (lexer.accept(','));
    lexer.expect('=');
    return total;
  }

  void readLocationOf(Operation op) {
    if (lexer.kind() == TokenKind.KEYWORD && lexer.at("loc")) {
      optionalLocation().ifPresent(op::setLocation);
    }
  }

  private Operation readBody(OpNames.Entry entry, int position) {
    OpSyntax syntax = entry.syntax();
    String outerDialect = defaultDialect;
    int outerStart = opStart;
    try {
      if (syntax == null) {
        return GenericOpReader.read(entry.definition(), entry.leniency(), this);
      }
      defaultDialect = entry.innerDialect();
      opStart = position;
      return syntax.parse(entry.definition(), parser);
    } catch (InvalidIrException e) {
      String name = "'" + entry.definition().name() + "'";
      String message = e.getMessage();
      throw lexer.error(position, message.contains(name) ? message : name + " " + message);
    } catch (DiagnosticException e) {
      throw e;
    } catch (RuntimeException bug) {
      throw DiagnosticException.ofBug(
          lexer.locationOf(position),
          "a bug in the parser of '" + entry.definition() + "' threw",
          bug);
    } finally {
      defaultDialect = outerDialect;
      opStart = outerStart;
    }
  }

  Optional<Location> optionalLocation() {
    if (!lexer.accept("loc")) {
      return Optional.empty();
    }
    lexer.expect('(');

    Location location = laterLocations.read();
    lexer.expect(')');
    return keepLocations ? Optional.of(location) : Optional.empty();
  }

  boolean atOperand() {
    if (lexer.kind() != TokenKind.VALUE || !lexer.startsLine()) {
      return lexer.kind() == TokenKind.VALUE;
    }
    int position = lexer.start();
    do {
      lexer.advance();
      if (lexer.accept(':') && lexer.kind() == TokenKind.INTEGER) {
        lexer.advance();
      }
    } while (lexer.accept(',') && lexer.kind() == TokenKind.VALUE);
    boolean namesResults = lexer.at('=');
    lexer.moveTo(position);
    return !namesResults;
  }

  OperandRef operand() {
    NameToken ref = values.readName();
    if (lexer.kind() == TokenKind.ATTRIBUTE_NAME
        && (lexer.start() == lexer.previousEnd()
            || Ascii.isDigit(lexer.bytes()[lexer.start() + 1]))) {
      long number =
          Ascii.isDigit(lexer.bytes()[lexer.start() + 1])
              ? literals.smallMagnitude(lexer.start() + 1, lexer.end())
              : -1;
      if (number < 0 || number > Integer.MAX_VALUE) {
        throw lexer.error("expected the number of a result after '#'");
      }
      ref.number = (int) number;
      lexer.advance();
    }
    return ref;
  }

  Argument argument() {
    return new Argument(
        values.readName(), NoneType.VALUE, DictionaryAttr.EMPTY, optionalLocation().orElse(null));
  }

  Argument typedArgument(boolean takesAttributes) {
    OperandRef name = values.readName();
    lexer.expect(':');
    return new Argument(
        name,
        attributes.type(),
        takesAttributes ? parser.optionalAttributes() : DictionaryAttr.EMPTY,
        optionalLocation().orElse(null));
  }

  void addArgument(Block block, Argument argument) {
    NameToken name = (NameToken) argument.name();
    Location stated = argument.location();
    BlockArgument value =
        block.addArgument(argument.type(), stated != null ? stated : Location.unknown());
    if (stated == null) {
      value.setLocation(lexer.fileName(), lexer.lines().lineOf(name.start), lexer.lines().column());
    }
    values.define(name, value, 1);
  }

  Region region(List<Argument> arguments) {
    Region region =
        attributes.depth.enter()
            ? Nesting.onFreshStack(() -> regions.read(arguments))
            : regions.read(arguments);
    attributes.depth.leave();
    return region;
  }
}
