package dev.irdl.text;

import dev.irdl.ir.Block;
import dev.irdl.syntax.TokenKind;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The blocks that names stand for within one region. A block is made when it is first mentioned.
 */
final class BlockNames {
  private record Mention(Block block, int position) {}

  private final TokenReader in;
  private final Map<String, Mention> mentions = new LinkedHashMap<>();

  BlockNames(TokenReader in) {
    this.in = in;
  }

  /** Reads a name. */
  Block read() {
    in.require(TokenKind.BLOCK, "a block such as ^bb1");
    String name = in.text(in.start, in.end);
    Mention mention = mentions.get(name);
    if (mention == null) {
      mention = new Mention(new Block(), in.start);
      mentions.put(name, mention);
    }
    in.advance();
    return mention.block();
  }

  /** Fails at the first mention of a block that was never defined. */
  void requireAllDefined() {
    for (Map.Entry<String, Mention> entry : mentions.entrySet()) {
      if (entry.getValue().block().getRegion() == null) {
        throw in.error(
            entry.getValue().position(), "there is no block " + entry.getKey() + " in this region");
      }
    }
  }
}
