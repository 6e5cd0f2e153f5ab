package dev.irdl.affine.internal.maps;

import dev.irdl.affine.AppliedMap;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.trait.RegionBranch;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** Which of the results of a map counts. */
public enum Extreme {
  LEAST,
  GREATEST;

  /** Returns that result, if all are known. */
  public OptionalLong constant(AppliedMap applied, RegionBranch.Constants known) {
    LongStream.Builder values = LongStream.builder();
    for (AffineExpr result : applied.results()) {
      OptionalLong value = Evaluation.constant(applied, result, known);
      if (value.isEmpty()) {
        return value;
      }
      values.add(value.getAsLong());
    }
    return this == LEAST ? values.build().min() : values.build().max();
  }

  /** Returns bounds on that result. */
  public IntegerRange range(AppliedMap applied, HasIntegerRanges.Ranges ranges) {
    return applied.results().stream()
        .map(result -> Evaluation.range(applied, result, ranges))
        .reduce(this == LEAST ? IntegerRange::minSigned : IntegerRange::maxSigned)
        .orElseThrow();
  }
}
