package dev.irdl.text;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** Reads the label of a block. One that differs from an earlier one only in names is not parsed. */
final class LabelReader implements LineReader {
  private static final int BYTES_PER_LABEL = 256;

  private final OpReader in;
  private final OpLine line;
  private final LineTable<Type[]> argumentTypes;

  LabelReader(OpReader in, OpLine line) {
    this.in = in;
    this.line = line;
    this.argumentTypes = new LineTable<>(line, (in.limit - in.source.start()) / BYTES_PER_LABEL);
  }

  @Override
  public @Nullable Block tryRead(Region region, Block current) {
    if (in.kind != TokenKind.BLOCK) {
      return null;
    }
    boolean isScanned = line.scan(in.start);
    Type[] types = isScanned ? argumentTypes.find("") : null;
    Block block = in.blocks.peek();
    if (block.getRegion() != null) {
      throw in.error(in.start, "the block " + in.text(in.start, in.end) + " is defined twice");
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
      in.addArgument(block, line.values.names[i], types[i], null);
    }
    in.moveTo(line.nextToken);
  }

  /** Returns whether the label's types are all that it holds, and no hook had a say in them. */
  private boolean readInFull(Block block) {
    int locationsBefore = in.locationsRead;
    int hookRuns = in.hooks.runs();
    int refs = in.values.refsInUse();
    in.advance();
    if (in.accept('(')) {
      while (block.getArgumentCount() == 0 ? !in.at(')') : in.accept(',')) {
        in.addArgument(block, in.typedArgument(false));
      }
      in.expect(')');
    }
    in.values.releaseRefs(refs);
    in.expect(':');
    return in.locationsRead == locationsBefore && in.hooks.runs() == hookRuns;
  }

  /** Returns whether the label has filled its line, whose other names are all in a comment. */
  private boolean isAllOfLine(Block block) {
    return in.start == line.nextToken
        && line.symbols.count == 0
        && line.values.count == block.getArgumentCount()
        && (line.blocks.count == 1 || line.blocks.names[1].start > in.previousEnd);
  }
}
