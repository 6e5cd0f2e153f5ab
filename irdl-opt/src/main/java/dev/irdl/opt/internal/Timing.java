package dev.irdl.opt.internal;

import dev.irdl.passes.pipeline.PassTimes;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The wall time of each step of a run, summed over the parts of the input. */
final class Timing {
  /** The steps in their order. */
  enum Step {
    READ,
    TRANSFORM,
    PRINT
  }

  private final long[] nanoseconds = new long[Step.values().length];
  private @Nullable PassTimes passes;
  private long lapStart = System.nanoTime();

  PassTimes passes() {
    if (passes == null) {
      passes = new PassTimes();
    }
    return passes;
  }

  /** Counts the time since the last call towards a step. */
  @SuppressWarnings("EnumOrdinal") // The array lives no longer than one run.
  void finished(Step step) {
    long now = System.nanoTime();
    nanoseconds[step.ordinal()] += now - lapStart;
    lapStart = now;
  }

  String report() {
    StringBuilder text =
        new StringBuilder(
            "Execution time report, in seconds (a pass's time is summed over threads)\n");
    text.append(line(nanoseconds[0], "parse and verify")).append(line(nanoseconds[1], "passes"));
    for (Map.Entry<String, Duration> pass : passes().totals().entrySet()) {
      text.append(line(pass.getValue().toNanos(), "  " + pass.getKey()));
    }
    return text.append(line(nanoseconds[2], "print"))
        .append(line(Arrays.stream(nanoseconds).sum(), "total"))
        .toString();
  }

  private static String line(long nanoseconds, String name) {
    return String.format(Locale.ROOT, "%10.4f  %s\n", nanoseconds / 1e9, name);
  }
}
