package dev.irdl.text;

import dev.irdl.assembly.Argument;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.syntax.TokenKind;
import java.util.List;

/** Reads regions: their labels and ops, within a scope for their names. */
final class RegionReader {
  private final OpReader in;

  /** The first of these that takes the next line reads it. */
  private final LineReader[] readers;

  RegionReader(OpReader in, OpLine line) {
    this.in = in;
    this.readers = new LineReader[] {new LabelReader(in, line), in.repeats, new Ops()};
  }

  Region read(List<Argument> arguments) {
    int opened = in.start;
    in.expect('{');
    if (!arguments.isEmpty() && in.kind == TokenKind.BLOCK) {
      throw in.error(
          "the entry block's arguments were given before the region, so it cannot have a label");
    }
    Region region = new Region();
    int outerBlocks = in.blocks.openScope();
    int outerValues = in.values.openScope();
    Block block = new Block();
    if (!arguments.isEmpty() || (!in.at('}') && in.kind != TokenKind.BLOCK)) {
      region.append(block);
    }
    for (int i = 0; i < arguments.size(); i++) {
      in.addArgument(block, arguments.get(i));
    }
    while (!in.at('}')) {
      if (in.kind == TokenKind.END) {
        throw in.expected("'}'").withNote(in.locationOf(opened), "the region starts here");
      }
      block = readLines(region, block);
    }
    in.blocks.requireAllDefined();
    in.advance();
    in.values.closeScope(outerValues);
    in.blocks.closeScope(outerBlocks);
    return region;
  }

  private Block readLines(Region region, Block block) {
    Block current = null;
    for (int i = 0; current == null; i++) {
      current = readers[i].tryRead(region, block);
    }
    return current;
  }

  private final class Ops implements LineReader {
    @Override
    public Block tryRead(Region region, Block current) {
      in.readOp(current);
      return current;
    }
  }
}
