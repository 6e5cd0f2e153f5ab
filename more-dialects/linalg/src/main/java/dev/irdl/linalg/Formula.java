package dev.irdl.linalg;

import dev.irdl.annotation.Check;
import dev.irdl.ir.Trait;
import dev.irdl.linalg.internal.formula.Equation;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * What a named op computes, in index notation. Its maps, its loops and its body all follow from
 * this.
 *
 * <pre>{@code
 * out[m, n] += a[m, k] * b[k, n]
 * out[n, w, c] max= image[n, w * S0 + x * D0, c] over window[x]
 * out = exp(x)
 * }</pre>
 *
 * <ul>
 *   <li>Each index is a loop, and one that {@code out} lacks is a reduction. {@code S0} and {@code
 *       D0} are the first stride and dilation. An input after {@code over} only gives loops their
 *       sizes.
 *   <li>With no subscripts at all, the op is elementwise, at any rank. An input may then also be a
 *       scalar or have rank 0.
 *   <li>{@code +=}, {@code max=} and the like combine with what the output holds, and first convert
 *       each input to its element type. After a plain {@code =}, only {@code cast}, {@code i32} and
 *       {@code f64} convert.
 *   <li>Functions are those of {@link ElementwiseKind}. Numbers are {@code i64} or {@code f64}.
 * </ul>
 */
@Documented
@Target(ElementType.TYPE)
@Check(Formula.Rule.class)
public @interface Formula {
  /** The formula. */
  String value();

  /** The indices from the outermost loop on, if that is not the order in which they first occur. */
  String loops() default "";

  /**
   * The inputs in the order of the operands, if that is not the order in which they first occur.
   */
  String inputs() default "";

  /** The trait that the annotation stands for. */
  final class Rule implements Trait {
    final Equation equation;

    /** Reads the annotation's elements. */
    public Rule(String value, String loops, String inputs) {
      this.equation = new Equation(value, loops, inputs);
    }
  }
}
