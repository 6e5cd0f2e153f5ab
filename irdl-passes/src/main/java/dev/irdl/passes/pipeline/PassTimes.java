package dev.irdl.passes.pipeline;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Instrumentation that adds up the time in each pass, over all ops and threads. */
public final class PassTimes implements Instrumentation {
  private final Map<String, Duration> totals = new LinkedHashMap<>();

  /** Creates a record of no time. */
  public PassTimes() {}

  @Override
  public Runnable after(Pass pass, Operation op, Duration taken) {
    return () -> totals.merge(pass.name(), taken, Duration::plus);
  }

  /** Returns the time by the name of the pass, in the order in which the passes first ran. */
  public Map<String, Duration> totals() {
    return Collections.unmodifiableMap(new LinkedHashMap<>(totals));
  }
}
