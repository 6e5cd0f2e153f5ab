package dev.irdl.internal.text.read;

import dev.irdl.assembly.Argument;
import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.syntax.TokenKind;
import java.util.List;

/** Reads regions: their labels and ops, within a scope for their names. */
final class RegionReader {
  private final Lexer lexer;
  private final OpReader ops;

  RegionReader(OpReader ops) {
    this.lexer = ops.lexer;
    this.ops = ops;
  }

  Region read(List<Argument> arguments) {
    int opened = lexer.start();
    lexer.expect('{');
    if (!arguments.isEmpty() && lexer.kind() == TokenKind.BLOCK) {
      throw lexer.error(
          "the entry block's arguments were given before the region, so it cannot have a label");
    }
    Region region = new Region();
    int outerBlocks = ops.blocks.openScope();
    int outerValues = ops.values.openScope();
    Block block = new Block();
    if (!arguments.isEmpty() || (!lexer.at('}') && lexer.kind() != TokenKind.BLOCK)) {
      region.append(block);
    }
    for (int i = 0; i < arguments.size(); i++) {
      ops.addArgument(block, arguments.get(i));
    }
    while (!lexer.at('}')) {
      if (lexer.kind() == TokenKind.END) {
        throw lexer.expected("'}'").withNote(lexer.locationOf(opened), "the region starts here");
      }
      if (lexer.kind() == TokenKind.BLOCK) {
        block = readLabel(region);
      } else if (!ops.repeats.readRun(block)) {
        ops.readOp(block);
      }
    }
    ops.blocks.requireAllDefined();
    lexer.advance();
    ops.values.closeScope(outerValues);
    ops.blocks.closeScope(outerBlocks);
    return region;
  }

  /** Reads a label, and returns its block, which it has added to a region. */
  private Block readLabel(Region region) {
    Block block = ops.blocks.peek();
    if (block.getRegion() != null) {
      throw lexer.error(
          lexer.start(),
          "the block " + lexer.text(lexer.start(), lexer.end()) + " is defined twice");
    }
    region.append(block);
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
    return block;
  }
}
