package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/**
 * Fills a matrix with numbers between two {@code f64}s, which follow from an {@code i32} seed and
 * their place by two steps of a linear congruential generator.
 */
@OpDef(name = "fill_rng_2d")
@Formula(
    value =
        """
    out[m, n] = cast(
      (f64(2147483647)
        + f64((i32(n) + ((i32(m) + seed) * i32(1103515245) + i32(12345)))
          * i32(1103515245) + i32(12345)))
      * ((high - low) * 2.3283064e-10) + low)""",
    inputs = "low high seed")
public abstract class FillRng2DOp extends FormulaOp {}
