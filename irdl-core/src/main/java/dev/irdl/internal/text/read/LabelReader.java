package dev.irdl.internal.text.read;

import dev.irdl.attribute.Type;
import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;

/** Reads the label of a block. One that differs from an earlier one only in names is not parsed. */
final class LabelReader {
  private static final int BYTES_PER_LABEL = 256;

  private final Lexer lexer;
  private final OpReader ops;
  private final ScannedLine line;
  private final LineTable<Type[]> argumentTypes;

  LabelReader(OpReader ops, ScannedLine line) {
    this.lexer = ops.lexer;
    this.ops = ops;
    this.line = line;
    this.argumentTypes =
        new LineTable<>(line, (lexer.limit() - lexer.source().start()) / BYTES_PER_LABEL);
  }

  /** Reads a label, and returns its block, which it has added to a region. */
  Block read(Region region) {
    boolean isScanned = line.scan(lexer.start());
    Type[] types = isScanned ? argumentTypes.find("") : null;
    Block block = ops.blocks.peek();
    if (block.getRegion() != null) {
      throw lexer.error(
          lexer.start(),
          "the block " + lexer.text(lexer.start(), lexer.end()) + " is defined twice");
    }
    region.append(block);
    if (types != null) {
      repeat(block, types);
    } else if (readInFull(block) && isScanned && isAllOfLine(block) && argumentTypes.wantsOffer()) {
      argumentTypes.add("", block.getArgumentTypes().toArray(new Type[0]));
    }
    return block;
  }

  private void repeat(Block block, Type[] types) {
    for (int i = 0; i != types.length; i++) {
      ops.addArgument(block, line.values.names[i], types[i], null);
    }
    lexer.moveTo(line.nextToken);
  }

  /** Returns whether the label's types are all that it holds, and no hook had a say in them. */
  private boolean readInFull(Block block) {
    int locationsBefore = ops.locationsRead;
    int hookRuns = ops.attributes.hooks.runs();
    int refs = ops.values.refsInUse();
    lexer.advance();
    if (lexer.accept('(')) {
      while (block.getArgumentCount() == 0 ? !lexer.at(')') : lexer.accept(',')) {
        ops.addArgument(block, ops.typedArgument(false));
      }
      lexer.expect(')');
    }
    ops.values.releaseRefs(refs);
    lexer.expect(':');
    return ops.locationsRead == locationsBefore && ops.attributes.hooks.runs() == hookRuns;
  }

  /** Returns whether the label has filled its line, whose other names are all in a comment. */
  private boolean isAllOfLine(Block block) {
    return lexer.start() == line.nextToken
        && line.symbols.count == 0
        && line.values.count == block.getArgumentCount()
        && (line.blocks.count == 1 || line.blocks.names[1].start > lexer.previousEnd());
  }
}
