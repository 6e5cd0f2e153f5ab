package dev.irdl.internal.text.read;

import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import org.jspecify.annotations.Nullable;

/**
 * Spares the parser the ops that it has met before. If a {@link ScannedLine line} differs from an
 * earlier one only in its names, its op is made by the same {@link LinePattern}. Most lines of a
 * large file are of this kind.
 *
 * <p>A line is remembered only if the parser found the same names and the same end as the scan.
 */
final class LineCache {
  private static final int BYTES_PER_LINE = 32;

  private final Lexer lexer;
  private final OpReader ops;
  private final ScannedLine line;
  private final LineTable patterns;

  LineCache(OpReader ops) {
    this.lexer = ops.lexer;
    this.ops = ops;
    this.line = new ScannedLine(lexer);
    this.patterns = new LineTable(line, (lexer.limit() - lexer.source().start()) / BYTES_PER_LINE);
  }

  /** Reads ops into a block for as long as they repeat earlier ones, and says if any did. */
  boolean readRun(Block block) {
    String defaultDialect = ops.defaultDialect;
    int first = lexer.start();
    int at;
    int next = first;
    do {
      at = next;
      next = readOne(at, block, defaultDialect);
    } while (next != at);
    lexer.moveTo(at);
    return at != first;
  }

  /** Returns where the next op starts, which is the same place if the one there is new. */
  private int readOne(int at, Block block, String defaultDialect) {
    LinePattern pattern = line.scan(at) ? match(defaultDialect) : null;
    if (pattern == null) {
      return at;
    }
    Operation op = block.append(pattern.read(line, ops));
    int next = line.isFollowedByLocation() ? readLocation(op) : line.nextToken;
    pattern.defineResults(op, line, ops.values);
    return next;
  }

  private @Nullable LinePattern match(String defaultDialect) {
    LinePattern pattern = patterns.find(defaultDialect);
    if (pattern != null || line.symbols.count == 0) {
      return pattern;
    }
    line.spellSymbols(true);
    pattern = patterns.find(defaultDialect);
    line.spellSymbols(false);
    return pattern;
  }

  private int readLocation(Operation op) {
    lexer.moveTo(line.nextToken);
    ops.readLocationOf(op);
    return lexer.start();
  }

  /** Notes an op without regions that has just been parsed in full, after a run that it ended. */
  void remember(ParsedLine parsed) {
    if (!line.expectsLocations && lexer.at("loc")) {
      line.expectsLocations = true;
      patterns.clear();
      return;
    }
    if (parsed.start() != line.start || lexer.start() != line.nextToken || !patterns.wantsOffer()) {
      return;
    }
    LinePattern pattern = LinePattern.learn(parsed, line, ops);
    if (pattern != null) {
      line.spellSymbols(!pattern.takesAnySymbol);
      patterns.add(ops.defaultDialect, pattern);
      line.spellSymbols(false);
    }
  }
}
