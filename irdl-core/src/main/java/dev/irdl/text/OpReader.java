package dev.irdl.text;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpSyntax;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminators;
import dev.irdl.ir.Value;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads ops, and gives their syntaxes what they need. */
final class OpReader extends AttributeReader implements OpParser {
  final ValueScopes values;
  final BlockNames blocks = new BlockNames(this);
  final LaterLocations laterLocations = new LaterLocations(this);
  private final OpNames opNames = new OpNames(this);
  final RepeatedOps repeats;
  private final RegionReader regions;
  private final boolean keepLocations;
  private final List<Scratch> scratches = new ArrayList<>();

  String defaultDialect = "builtin";
  int locationsRead;

  private static final class Scratch {
    @Nullable Supplier<?> factory;
    @Nullable Object state;
  }

  OpReader(
      Source source, Context context, Limits limits, boolean keepNames, boolean keepLocations) {
    super(source, context, limits);
    this.values = new ValueScopes(this, keepNames);
    OpLine line = new OpLine(this);
    this.repeats = new RepeatedOps(this, line);
    this.regions = new RegionReader(this, line);
    this.keepLocations = keepLocations;
  }

  /** Reads one op with the names of its results, and appends it to a block. */
  void readOp(Block block) {
    int first = start;
    int firstRef = values.refsInUse();
    long named = kind == TokenKind.VALUE ? readResultNames() : 0;
    int lastRef = values.refsInUse();
    int position = start;
    int line = lines.lineOf(position);
    int column = lines.column();
    boolean isGeneric = kind == TokenKind.STRING;
    if (!isGeneric && kind != TokenKind.KEYWORD) {
      throw error("expected an op, but found " + describeToken());
    }
    int symbolsBefore = symbolsRead + aliases.uses;
    int hookRuns = hooks.runs();
    OpNames.Entry name = opNames.read(defaultDialect);
    Operation op = readBody(name, position);
    op.setLocation(fileName, line, column);
    if (op.getRegionCount() > 0) {
      if (!isGeneric) {
        Terminators.ensure(op);
      }
    } else if (!name.hasHooks() && hooks.runs() == hookRuns) {
      int sources = symbolsRead + aliases.uses - symbolsBefore;
      repeats.remember(new ParsedLine(op, first, position, firstRef, name.syntax(), sources));
    }
    readLocationOf(op);
    if (named != 0 && named != op.getResultCount()) {
      throw error(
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
      Name ref = values.readName();
      int position = start;
      long size = accept(':') ? integer() : 1;
      if (size < 1 || size > Integer.MAX_VALUE) {
        throw error(
            position, "a name must stand for at least one result, and no more than an op can have");
      }
      ref.number = (int) size;
      total += size;
    } while (accept(','));
    expect('=');
    return total;
  }

  void readLocationOf(Operation op) {
    if (kind == TokenKind.KEYWORD && at("loc")) {
      optionalLocation().ifPresent(op::setLocation);
    }
  }

  private Operation readBody(OpNames.Entry entry, int position) {
    OpSyntax syntax = entry.syntax();
    String outerDialect = defaultDialect;
    try {
      if (syntax == null) {
        return GenericOpReader.read(entry.definition(), this);
      }
      defaultDialect = entry.innerDialect();
      return syntax.parse(entry.definition(), this);
    } catch (InvalidIrException e) {
      String name = "'" + entry.definition().name() + "'";
      String message = e.getMessage();
      throw error(position, message.contains(name) ? message : name + " " + message);
    } catch (DiagnosticException e) {
      throw e;
    } catch (RuntimeException bug) {
      throw DiagnosticException.ofBug(
          locationOf(position), "a bug in the parser of '" + entry.definition() + "' threw", bug);
    } finally {
      defaultDialect = outerDialect;
    }
  }

  @Override
  public Optional<Location> optionalLocation() {
    if (!accept("loc")) {
      return Optional.empty();
    }
    expect('(');
    locationsRead++;
    Location location = laterLocations.read();
    expect(')');
    return keepLocations ? Optional.of(location) : Optional.empty();
  }

  @Override
  public boolean atLineStart() {
    return startsLine();
  }

  @Override
  public boolean atOperand() {
    if (kind != TokenKind.VALUE || !startsLine()) {
      return kind == TokenKind.VALUE;
    }
    int position = start;
    do {
      advance();
      if (accept(':') && kind == TokenKind.INTEGER) {
        advance();
      }
    } while (accept(',') && kind == TokenKind.VALUE);
    boolean namesResults = at('=');
    moveTo(position);
    return !namesResults;
  }

  @Override
  public OperandRef operand() {
    Name ref = values.readName();
    if (kind == TokenKind.ATTRIBUTE_NAME
        && (start == previousEnd || Ascii.isDigit(bytes[start + 1]))) {
      long number = Ascii.isDigit(bytes[start + 1]) ? smallMagnitude(start + 1, end) : -1;
      if (number < 0 || number > Integer.MAX_VALUE) {
        throw error("expected the number of a result after '#'");
      }
      ref.number = (int) number;
      advance();
    }
    return ref;
  }

  @Override
  public Value resolve(OperandRef operand, Type type) {
    return values.resolve((Name) operand, type);
  }

  @Override
  public Block successor() {
    return blocks.read();
  }

  @Override
  public Argument argument() {
    return new Argument(
        values.readName(), NoneType.VALUE, DictionaryAttr.EMPTY, optionalLocation().orElse(null));
  }

  @Override
  public Argument typedArgument() {
    return typedArgument(true);
  }

  Argument typedArgument(boolean takesAttributes) {
    OperandRef name = values.readName();
    expect(':');
    return new Argument(
        name,
        type(),
        takesAttributes ? optionalAttributes() : DictionaryAttr.EMPTY,
        optionalLocation().orElse(null));
  }

  void addArgument(Block block, Argument argument) {
    addArgument(block, (Name) argument.name(), argument.type(), argument.location());
  }

  void addArgument(Block block, Name name, Type type, @Nullable Location stated) {
    BlockArgument value = block.addArgument(type, stated != null ? stated : Location.unknown());
    if (stated == null) {
      value.setLocation(fileName, lines.lineOf(name.start), lines.column());
    }
    values.define(name, value, 1);
  }

  @Override
  public Region region(List<Argument> arguments) {
    Region region =
        enter() ? Nesting.onFreshStack(() -> regions.read(arguments)) : regions.read(arguments);
    nesting.leave();
    return region;
  }

  @Override
  @SuppressWarnings("unchecked") // The state was made by this very factory.
  public <T> T scratch(Supplier<T> factory) {
    while (scratches.size() <= nesting.depth()) {
      scratches.add(new Scratch());
    }
    Scratch scratch = scratches.get(nesting.depth());
    if (!factory.equals(scratch.factory)) {
      scratch.factory = factory;
      scratch.state = factory.get();
    }
    return (T) requireNonNull(scratch.state);
  }
}
