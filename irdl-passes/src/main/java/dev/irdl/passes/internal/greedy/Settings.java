package dev.irdl.passes.internal.greedy;

import dev.irdl.passes.greedy.GreedyDriver;
import dev.irdl.rewrite.Pattern;
import java.util.List;

/** What the methods of {@link GreedyDriver} set. */
public record Settings(
    List<Pattern> patterns,
    boolean canonicalForms,
    boolean cleansBlocks,
    int maxRounds,
    int rewriteLimit) {}
