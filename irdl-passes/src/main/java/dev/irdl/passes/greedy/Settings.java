package dev.irdl.passes.greedy;

import dev.irdl.rewrite.Pattern;
import java.util.List;

/** What the methods of {@link GreedyDriver} set. */
record Settings(
    List<Pattern> patterns,
    boolean canonicalForms,
    boolean cleansBlocks,
    int maxRounds,
    int rewriteLimit) {}
