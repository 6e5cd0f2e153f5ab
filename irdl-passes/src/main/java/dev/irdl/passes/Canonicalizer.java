package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Option;
import dev.irdl.pass.OptionValues;
import dev.irdl.pass.Pass;
import dev.irdl.passes.greedy.GreedyDriver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code canonicalize} pass: applies every op's fold and canonical forms through a {@link
 * GreedyDriver}, and erases dead ops, unreachable blocks and unused block arguments.
 */
public final class Canonicalizer implements Pass {
  /** The values of the option {@code region-simplify}. */
  private enum RegionCleaning {
    DISABLED,
    NORMAL
  }

  private static final Option<Integer> MAX_ITERATIONS =
      Option.integer(
          "max-iterations",
          GreedyDriver.DEFAULT_MAX_ROUNDS,
          1,
          "How often every op is visited at most");
  private static final Option<Integer> REWRITE_LIMIT =
      Option.integer(
              "rewrite-limit",
              0,
              0,
              "After how many rewrites in one isolated op to fail; 0 scales with its size")
          .omittingDefault();
  private static final Option<RegionCleaning> REGION_SIMPLIFY =
      Option.choice(
          "region-simplify",
          RegionCleaning.NORMAL,
          "Whether to erase unreachable blocks and unused block arguments: normal or disabled");
  private static final Option<Integer> MAX_NUM_REWRITES =
      Option.integer("max-num-rewrites", -1, -1, "Fixed: no round is cut short").fixed();
  private static final Option<Boolean> TEST_CONVERGENCE =
      Option.flag("test-convergence", false, "Fixed: using up the rounds is no failure").fixed();
  private static final Option<Boolean> TOP_DOWN =
      Option.flag("top-down", true, "Fixed: ops are visited from the first on").fixed();

  private final OptionValues values;
  // Kept for its index of patterns. Threads that race to make it make equal ones.
  private volatile @Nullable GreedyDriver driver;

  /** Creates the pass with its default options. */
  public Canonicalizer() {
    this(OptionValues.defaults());
  }

  private Canonicalizer(OptionValues values) {
    this.values = values;
  }

  @Override
  public String name() {
    return "canonicalize";
  }

  @Override
  public String description() {
    return "Fold ops, rewrite them to their canonical forms, and erase dead code";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        MAX_ITERATIONS,
        MAX_NUM_REWRITES,
        REGION_SIMPLIFY,
        REWRITE_LIMIT,
        TEST_CONVERGENCE,
        TOP_DOWN);
  }

  @Override
  public Pass configure(OptionValues given) {
    return new Canonicalizer(given);
  }

  @Override
  public void run(Operation op) {
    GreedyDriver ready = driver;
    if (ready == null) {
      ready = createDriver();
      driver = ready;
    }
    ready.apply(op);
  }

  private GreedyDriver createDriver() {
    GreedyDriver cleaning =
        GreedyDriver.of()
            .withCanonicalForms()
            .withMaxRounds(values.get(MAX_ITERATIONS))
            .withRewriteLimit(values.get(REWRITE_LIMIT));
    return values.get(REGION_SIMPLIFY) == RegionCleaning.NORMAL
        ? cleaning
        : cleaning.keepingBlocks();
  }
}
