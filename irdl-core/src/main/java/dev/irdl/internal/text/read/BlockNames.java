package dev.irdl.internal.text.read;

import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.Block;
import dev.irdl.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** The blocks that names stand for in the open regions. A block is made at its first mention. */
final class BlockNames {
  private final Lexer lexer;

  private final SliceMap<Block> mentions;
  private final NameToken next = new NameToken();

  /** How many entries belong to the regions around the innermost, which it cannot see. */
  private int hidden;

  BlockNames(AttributeReader attributes) {
    this.lexer = attributes.lexer;

    this.mentions = new SliceMap<>(lexer.bytes());
  }

  /** Starts a region, and returns what {@link #closeScope} needs to end it. */
  int openScope() {
    int outer = hidden;
    hidden = mentions.size();
    return outer;
  }

  void closeScope(int outer) {
    mentions.truncate(hidden);
    hidden = outer;
  }

  Block read() {
    lexer.require(TokenKind.BLOCK, "a block such as ^bb1");
    Block block = peek();
    lexer.advance();
    return block;
  }

  /** Returns the block that the next token names. */
  Block peek() {
    next.start = lexer.start();
    next.end = lexer.end();
    next.digest = mentions.digestOf(lexer.start() + 1, lexer.end());
    return resolve(next);
  }

  Block resolve(NameToken name) {
    Block block = find(name);
    if (block == null) {
      block = new Block();
      mentions.put(name.start + 1, name.end, name.digest, block);
    }
    return block;
  }

  @Nullable Block find(NameToken name) {
    int entry = mentions.find(name.start + 1, name.end, name.digest);
    return entry > hidden ? mentions.valueOf(entry) : null;
  }

  void requireAllDefined() {
    for (int entry = hidden + 1; entry <= mentions.size(); entry++) {
      Block block = mentions.valueOf(entry);
      if (block != null && block.getRegion() == null) {
        int start = mentions.keyStartOf(entry) - 1;
        String name = lexer.text(start, lexer.endOfName(start + 1));
        throw lexer.error(start, "there is no block " + name + " in this region");
      }
    }
  }
}
