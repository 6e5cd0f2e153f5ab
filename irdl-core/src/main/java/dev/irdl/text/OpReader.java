package dev.irdl.text;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpSyntax;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.Type;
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

/** Reads ops, blocks and regions. */
final class OpReader extends AttributeReader implements OpParser {
  final ValueScopes values;
  final BlockNames blocks = new BlockNames(this);
  final LaterLocations laterLocations = new LaterLocations(this);
  private final OpNames opNames = new OpNames(this);
  private final RepeatedOps repeats;
  private final boolean keepLocations;
  private final List<Scratch> scratches = new ArrayList<>();

  private String defaultDialect = "builtin";

  private static final class Scratch {
    @Nullable Supplier<?> factory;
    @Nullable Object state;
  }

  OpReader(
      Source source, Context context, Limits limits, boolean keepNames, boolean keepLocations) {
    super(source, context, limits);
    this.values = new ValueScopes(this, keepNames);
    this.repeats = new RepeatedOps(this);
    this.keepLocations = keepLocations;
  }

  /** Reads ops into a block for as long as they repeat earlier ones, and says if any did. */
  boolean readRepeatedOps(Block block) {
    return repeats.readRun(block, defaultDialect);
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
    OpNames.Entry name = opNames.read(defaultDialect);
    Operation op = readBody(name, position);
    op.setLocation(fileName, line, column);
    if (op.getRegionCount() == 0) {
      int sources = symbolsRead + aliases.uses - symbolsBefore;
      repeats.remember(
          new ParsedLine(op, first, position, firstRef, name.syntax(), sources), defaultDialect);
    } else if (!isGeneric) {
      Terminators.ensure(op);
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
    } catch (IllegalArgumentException e) {
      String name = "'" + entry.definition().name() + "'";
      String message = String.valueOf(e.getMessage());
      throw error(position, message.contains(name) ? message : name + " " + message);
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

  private Argument typedArgument(boolean takesAttributes) {
    OperandRef name = values.readName();
    expect(':');
    return new Argument(
        name,
        type(),
        takesAttributes ? optionalAttributes() : DictionaryAttr.EMPTY,
        optionalLocation().orElse(null));
  }

  private void addArgument(Block block, Argument argument) {
    BlockArgument value = block.addArgument(argument.type(), Location.unknown());
    if (argument.location() != null) {
      value.setLocation(argument.location());
    } else {
      value.setLocation(fileName, lines.lineOf(argument.name().position()), lines.column());
    }
    values.define((Name) argument.name(), value, 1);
  }

  @Override
  public Region region(List<Argument> arguments) {
    Region region =
        enter() ? Nesting.onFreshStack(() -> readRegion(arguments)) : readRegion(arguments);
    nesting.leave();
    return region;
  }

  private Region readRegion(List<Argument> arguments) {
    int opened = start;
    expect('{');
    Region region = new Region();
    int outerBlocks = blocks.openScope();
    int scope = values.openScope();
    if (!arguments.isEmpty() && kind == TokenKind.BLOCK) {
      throw error(
          "the entry block's arguments were given before the region, so it cannot have a label");
    }
    Block block =
        arguments.isEmpty() && (at('}') || kind == TokenKind.BLOCK)
            ? null
            : region.append(new Block());
    for (Argument argument : arguments) {
      addArgument(requireNonNull(block), argument);
    }
    while (!at('}')) {
      if (kind == TokenKind.END) {
        throw expected("'}'").withNote(locationOf(opened), "the region starts here");
      }
      if (kind == TokenKind.BLOCK) {
        block = readLabel(region);
      } else if (!readRepeatedOps(requireNonNull(block))) {
        readOp(block);
      }
    }
    blocks.requireAllDefined();
    advance();
    values.closeScope(scope);
    blocks.closeScope(outerBlocks);
    return region;
  }

  private Block readLabel(Region region) {
    int position = start;
    int nameEnd = end;
    Block block = successor();
    if (block.getRegion() != null) {
      throw error(position, "the block " + text(position, nameEnd) + " is defined twice");
    }
    region.append(block);
    int refs = values.refsInUse();
    if (accept('(')) {
      while (block.getArgumentCount() == 0 ? !at(')') : accept(',')) {
        addArgument(block, typedArgument(false));
      }
      expect(')');
    }
    values.releaseRefs(refs);
    expect(':');
    return block;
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
