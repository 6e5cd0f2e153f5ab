package dev.irdl.text;

import dev.irdl.ir.Block;
import dev.irdl.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** The blocks that names stand for in the open regions. A block is made at its first mention. */
final class BlockNames {
  private final TokenReader in;
  private final SliceMap<Block> mentions;
  private final Name next = new Name();

  /** How many entries belong to the regions around the innermost, which it cannot see. */
  private int hidden;

  BlockNames(TokenReader in) {
    this.in = in;
    this.mentions = new SliceMap<>(in.bytes);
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
    in.require(TokenKind.BLOCK, "a block such as ^bb1");
    Block block = peek();
    in.advance();
    return block;
  }

  /** Returns the block that the next token names. */
  Block peek() {
    next.start = in.start;
    next.end = in.end;
    next.digest = mentions.digestOf(in.start + 1, in.end);
    return resolve(next);
  }

  Block resolve(Name name) {
    Block block = find(name);
    if (block == null) {
      block = new Block();
      mentions.put(name.start + 1, name.end, name.digest, block);
    }
    return block;
  }

  @Nullable Block find(Name name) {
    int entry = mentions.find(name.start + 1, name.end, name.digest);
    return entry > hidden ? mentions.valueOf(entry) : null;
  }

  void requireAllDefined() {
    for (int entry = hidden + 1; entry <= mentions.size(); entry++) {
      Block block = mentions.valueOf(entry);
      if (block != null && block.getRegion() == null) {
        int start = mentions.keyStartOf(entry) - 1;
        String name = in.text(start, in.endOfName(start + 1));
        throw in.error(start, "there is no block " + name + " in this region");
      }
    }
  }
}
