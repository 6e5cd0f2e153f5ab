package dev.irdl.internal.text.write;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.internal.text.Nesting;
import dev.irdl.internal.text.write.DialectSymbolWriter.Naming;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.attribute.TypeSuffix;
import dev.irdl.spi.ir.Terminators;
import dev.irdl.spi.signature.Member;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes ops, blocks and regions. */
class OpWriter extends AttributeWriter implements OpPrinter {
  private static final int INDENT = 2;

  private static final byte[] EQUALS = {' ', '=', ' '};

  final ValueNames names;
  final boolean isGeneric;
  final boolean showsLocations;
  private final RecentOps repeats;

  private int indentation;
  private String defaultDialect = "builtin";

  /** The innermost op that is being written. */
  private @Nullable Operation holder;

  OpWriter(Output out, PrintOptions options) {
    super(out, options);
    this.isGeneric = options.generic();
    this.showsLocations = options.locations();
    this.names = new ValueNames(options);
    this.repeats = new RecentOps(names, out);
  }

  /** Writes an op whose results have been named, from its indentation to its location. */
  void writeOp(Operation op) {
    out.writeSpaces(indentation);
    writeResults(op);
    Operation outer = holder;
    holder = op;
    writeBody(op);
    names.close(op);
    holder = outer;
    if (showsLocations) {
      out.write(" loc(");
      printInner(op.getLocation());
      out.write(')');
    }
  }

  private void writeResults(Operation op) {
    if (op.getResultCount() == 1) {
      names.ofResult(op.getResult(0)).writeName(out);
      out.write(EQUALS);
    } else {
      writeGroups(op);
    }
  }

  private void writeGroups(Operation op) {
    int count = op.getResultCount();
    for (int first = 0, end; first < count; first = end) {
      end = first + 1;
      while (end < count && names.ofResult(op.getResult(end)).place() > 0) {
        end++;
      }
      names.ofResult(op.getResult(first)).writeName(out);
      if (end - first > 1) {
        print(':').print(end - first);
      }
      out.write(end < count ? ", " : " = ");
    }
  }

  private void writeBody(Operation op) {
    OpStyle style = OpStyle.of(op);
    if (!style.isRepeatable || op.getRegionCount() > 0) {
      spellBody(op, style);
    } else if (!repeats.write(op, defaultDialect)) {
      int hookRuns = hooks.runs();
      spellBody(op, style);
      repeats.finish(hooks.runs() == hookRuns);
    }
  }

  private void spellBody(Operation op, OpStyle style) {
    OpSyntax syntax = isGeneric ? null : style.syntax;
    if (syntax != null && style.fits(op)) {
      out.write(style.nameIn(defaultDialect));
      syntax.print(op, this);
    } else {
      out.write(style.quotedName);
      writeGeneric(op, style);
    }
  }

  private void writeGeneric(Operation op, OpStyle style) {
    int operands = op.getOperandCount();
    out.write('(');
    for (int i = 0; i < operands; i++) {
      out.writeCommaIf(i > 0);
      print(op.getOperand(i));
    }
    out.write(')');
    for (int i = 0, count = op.getSuccessorCount(); i < count; i++) {
      out.write(i == 0 ? "[" : ", ");
      print(op.getSuccessor(i));
      out.write(i == count - 1 ? "]" : "");
    }
    if (op.hasProperties()) {
      writeProperties(op);
    }
    for (int i = 0, count = op.getRegionCount(); i < count; i++) {
      out.write(i == 0 ? " (" : ", ");
      writeRegion(op.getRegion(i), true, true, true);
      out.write(i == count - 1 ? ")" : "");
    }
    optionalAttributes(style.attributesOf(op));
    out.write(" : (");
    for (int i = 0; i < operands; i++) {
      out.writeCommaIf(i > 0);
      print(op.getOperand(i).getType());
    }
    out.write(") -> ");
    resultTypes(op.getResultTypes());
  }

  /** Writes what {@code getProperties} holds, without the cost of making that dictionary. */
  private void writeProperties(Operation op) {
    if (!op.getDefinition().isRegistered()) {
      print(" <").print(op.getProperties()).print('>');
      return;
    }
    out.write(" <{");
    boolean isFirst = true;
    for (Member property : OpStyle.of(op).properties) {
      Attribute value = op.getStored(property);
      if (value != null) {
        out.write(isFirst ? "" : ", ");
        printEntry(property.key(), value);
        isFirst = false;
      }
    }
    out.write("}>");
  }

  @Override
  public final OpPrinter region(Region region) {
    return writeRegion(region, true, false, false);
  }

  @Override
  public final OpPrinter regionWithoutArguments(Region region) {
    return writeRegion(region, false, false, false);
  }

  @Override
  public final OpPrinter regionWithTerminator(Region region) {
    return writeRegion(region, false, true, false);
  }

  final OpPrinter writeRegion(
      Region region, boolean arguments, boolean terminators, boolean emptyEntry) {
    if (nesting.enter()) {
      Nesting.runOnFreshStack(() -> writeBlocks(region, arguments, terminators, emptyEntry));
    } else {
      writeBlocks(region, arguments, terminators, emptyEntry);
    }
    nesting.leave();
    return this;
  }

  private void writeBlocks(
      Region region, boolean arguments, boolean terminators, boolean emptyEntry) {
    String outerDialect = defaultDialect;
    Operation owner = requireNonNull(region.getParentOp());
    defaultDialect = isGeneric ? "" : OpStyle.of(owner).dialectWithin(owner);
    open(region);
    out.write("{\n");
    for (Block block = region.getFirst(); block != null; block = block.getNext()) {
      boolean labelled =
          !block.isEntry()
              || (arguments && block.getArgumentCount() > 0)
              || (emptyEntry && (block.isEmpty() || block.hasPredecessors()));
      writeBlock(block, labelled, terminators);
    }
    out.writeSpaces(indentation);
    out.write('}');
    defaultDialect = outerDialect;
  }

  void open(Region region) {
    names.open(region);
  }

  final void writeBlock(Block block, boolean labelled, boolean terminator) {
    if (labelled) {
      writeLabel(block);
    }
    indentation += INDENT;
    for (Operation op = block.getFirst(); op != null; op = op.getNext()) {

      if (terminator || op.getNext() != null || !Terminators.isImplicit(op)) {
        writeOp(op);
        out.write('\n');
      }
    }
    indentation -= INDENT;
  }

  private void writeLabel(Block block) {
    out.writeSpaces(indentation);
    out.write("^bb");
    out.writeNumber(Math.max(ValueNames.numberOf(block), 0));
    for (int i = 0; i < block.getArgumentCount(); i++) {
      print(i == 0 ? "(" : ", ").argument(block.getArgument(i), DictionaryAttr.EMPTY);
    }
    out.write(block.getArgumentCount() > 0 ? "):" : ":");
    if (block.hasPredecessors()) {
      writePredecessors(block.getPredecessors());
    } else if (!block.isEntry() && block.getRegion() != null) {
      out.write("  // no predecessors");
    }
    out.write('\n');
  }

  private void writePredecessors(List<Block> predecessors) {
    int[] numbers = new int[predecessors.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = ValueNames.numberOf(predecessors.get(i));
    }
    Arrays.sort(numbers);
    if (numbers.length > 1) {
      print("  // ").print(numbers.length).print(" preds: ");
    } else {
      out.write("  // pred: ");
    }
    for (int i = 0; i < numbers.length; i++) {
      print(i == 0 ? "" : ", ").print("^bb").print(numbers[i]);
    }
  }

  @Override
  public OpPrinter argument(Value argument, DictionaryAttr attributes) {
    print(argument).print(": ").print(argument.getType()).optionalAttributes(attributes);
    return writeLocationOf(argument);
  }

  @Override
  public OpPrinter argument(Value argument) {
    print(argument);
    return writeLocationOf(argument);
  }

  private OpPrinter writeLocationOf(Value argument) {
    if (showsLocations) {
      out.write(' ');
      writeNested(argument.getLocation(), TypeSuffix.ALWAYS, Naming.FULL);
    }
    return this;
  }

  @Override
  public final OpPrinter print(Value value) {
    long start = out.position();
    names.write(value, holder, out);
    repeats.noteName(value, start);
    return this;
  }

  @Override
  public final OpPrinter print(Block block) {
    long start = out.position();
    ValueNames.write(block, out);
    repeats.noteName(block, start);
    return this;
  }

  @Override
  public final OpPrinter newline() {
    hooks.noteRun();
    out.write('\n');
    out.writeSpaces(indentation);
    return this;
  }

  @Override
  public final OpPrinter indent() {
    indentation += INDENT;
    return this;
  }

  @Override
  public final OpPrinter outdent() {
    indentation -= INDENT;
    return this;
  }

  @Override
  public OpPrinter print(String text) {
    out.write(text);
    return this;
  }

  @Override
  public final OpPrinter print(char character) {
    out.write(character);
    return this;
  }

  @Override
  public final OpPrinter print(long number) {
    out.writeNumber(number);
    return this;
  }

  @Override
  public final OpPrinter print(Attribute attribute) {
    super.print(attribute);
    return this;
  }
}
