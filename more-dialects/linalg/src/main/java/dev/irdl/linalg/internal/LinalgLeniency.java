package dev.irdl.linalg.internal;

import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.linalg.WindowOp;
import java.util.stream.Stream;

/** Keeps a convolution or a pooling with a stride or a dilation from which no map can be made. */
public final class LinalgLeniency extends Dialect.Leniency {
  private static final StepsStorage STEPS = new StepsStorage();

  @Override
  public boolean keepsUnregistered(Operation op) {
    return op instanceof WindowOp
        && Stream.of("strides", "dilations")
            .flatMap(name -> op.getAttribute(name).stream())
            .filter(STEPS::matches)
            .flatMap(steps -> STEPS.decode(steps).stream())
            .anyMatch(step -> step == 0 || step == Long.MIN_VALUE);
  }
}
