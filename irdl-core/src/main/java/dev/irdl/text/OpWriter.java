package dev.irdl.text;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OpSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.ShapeCache;
import dev.irdl.ir.Terminators;
import dev.irdl.ir.Value;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes ops, blocks and regions. */
class OpWriter extends AttributeWriter implements OpPrinter {
  private static final int INDENT = 2;
  private static final byte[] COMMA = {',', ' '};
  private static final byte[] EQUALS = {' ', '=', ' '};

  final ValueNames names;
  private final IdentityHashMap<OpDefinition, OpStyle> styles = new IdentityHashMap<>();
  private final ShapeCache<OpTemplate> templates = new ShapeCache<>();
  private final OpTemplate.Recorder recorder = new OpTemplate.Recorder();
  private int indentation;
  private String defaultDialect = "builtin";

  /** The innermost op that is being written. */
  private @Nullable Operation holder;

  OpWriter(Output out, PrintOptions options) {
    super(out, options);
    this.names = new ValueNames(options);
  }

  final OpStyle styleOf(OpDefinition definition) {
    OpStyle style = styles.get(definition);
    if (style == null) {
      style = new OpStyle(definition);
      styles.put(definition, style);
    }
    return style;
  }

  /** Writes an op whose results have been named, from its indentation to its location. */
  void writeOp(Operation op) {
    out.writeSpaces(indentation);
    writeResults(op);
    OpTemplate template = templates.get(op);
    if (template != null) {
      if (template.style != null) {
        template.style.writeName(defaultDialect, out);
      }
      template.write(op, names, out);
    } else {
      Operation outer = holder;
      holder = op;
      writeBody(op);
      names.close(op);
      holder = outer;
    }
    if (options.locations()) {
      new LocationWriter((AttributeWriter) print(' ')).writeTrailing(op.getLocation());
    }
  }

  private void writeResults(Operation op) {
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
      out.write(end < count ? COMMA : EQUALS);
    }
  }

  private void writeBody(Operation op) {
    OpStyle style = styleOf(op.getDefinition());
    OpSyntax syntax = options.generic() ? null : style.syntax;
    boolean isCustom = syntax != null && style.fits(op);
    if (isCustom) {
      style.writeName(defaultDialect, out);
    }
    if (syntax == null || syntax.printsByShape()) {
      recorder.start(op, out);
    }
    if (isCustom) {
      requireNonNull(syntax).print(op, this);
    } else {
      writeGeneric(op);
    }
    OpTemplate template = recorder.finish(isCustom ? style : null, out);
    if (template != null) {
      templates.put(op, template);
    }
  }

  private void writeGeneric(Operation op) {
    string(op.getDefinition().quotedName()).print('(');
    for (int i = 0; i < op.getOperandCount(); i++) {
      print(i == 0 ? "" : ", ").print(op.getOperand(i));
    }
    out.write(')');
    for (int i = 0; i < op.getSuccessorCount(); i++) {
      print(i == 0 ? "[" : ", ").print(op.getSuccessor(i));
    }
    if (op.getSuccessorCount() > 0) {
      out.write(']');
    }
    if (op.hasProperties()) {
      writeProperties(op);
    }
    for (int i = 0; i < op.getRegionCount(); i++) {
      out.write(i == 0 ? " (" : ", ");
      writeRegion(op.getRegion(i), true, true, true);
    }
    if (op.getRegionCount() > 0) {
      out.write(')');
    }
    optionalAttributes(op.getAttributes())
        .print(" : ")
        .functionType(op.getOperandTypes(), op.getResultTypes());
  }

  /** Writes what {@code getProperties} holds, without the cost of making that dictionary. */
  private void writeProperties(Operation op) {
    if (!op.getDefinition().isRegistered()) {
      print(" <").print(op.getProperties()).print('>');
      return;
    }
    out.write(" <{");
    boolean isFirst = true;
    for (OpStyle.Property property : styleOf(op.getDefinition()).properties) {
      Attribute value = op.getStored(property.member());
      if (value != null) {
        writeEntry(isFirst, property.name(), value);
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
    defaultDialect = options.generic() ? "" : styleOf(owner.getDefinition()).dialectWithin(owner);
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
    print(block);
    for (int i = 0; i < block.getArgumentCount(); i++) {
      print(i == 0 ? "(" : ", ").argument(block.getArgument(i), DictionaryAttr.EMPTY);
    }
    out.write(block.getArgumentCount() > 0 ? "):" : ":");
    List<Block> predecessors = block.getPredecessors();
    int[] numbers = new int[predecessors.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = names.numberOf(predecessors.get(i));
    }
    Arrays.sort(numbers);
    if (numbers.length > 1) {
      print("  // ").print(numbers.length).print(" preds: ");
    } else {
      out.write(
          numbers.length == 1
              ? "  // pred: "
              : block.isEntry() || block.getRegion() == null ? "" : "  // no predecessors");
    }
    for (int i = 0; i < numbers.length; i++) {
      print(i == 0 ? "" : ", ").print("^bb").print(numbers[i]);
    }
    out.write('\n');
  }

  @Override
  public OpPrinter argument(Value argument, DictionaryAttr attributes) {
    print(argument).print(": ").print(argument.getType()).optionalAttributes(attributes);
    if (options.locations()) {
      new LocationWriter((AttributeWriter) print(' ')).write(argument.getLocation());
    }
    return this;
  }

  @Override
  public final OpPrinter print(Value value) {
    long from = out.position();
    names.write(value, holder, out);
    recorder.wrote(value, from, out);
    return this;
  }

  @Override
  public final OpPrinter print(Block block) {
    int number = names.numberOf(block);
    return number < 0 ? print("^INVALIDBLOCK") : print("^bb").print(number);
  }

  @Override
  public final OpPrinter newline() {
    recorder.abandon();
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
  public final OpPrinter print(String text) {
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
