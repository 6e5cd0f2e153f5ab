package dev.irdl.linalg;

import dev.irdl.annotation.Property;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.linalg.internal.StepsStorage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A convolution or a pooling: it slides a window over an image. The image is not padded.
 *
 * <p>In the names of these ops, {@code n} is the batch, {@code d}, {@code h} and {@code w} are
 * depth, height and width, {@code c} is the image's channel, {@code f} the output's, {@code g} a
 * group of channels and {@code m} one of several outputs for a channel. The suffix {@code q} stands
 * for quantized operands, whose zero points are two more inputs.
 */
public abstract class WindowOp extends FormulaOp {
  private static final StepsStorage STEPS = new StepsStorage();

  /** How far the window moves from one output to the next, in each dimension. By default 1. */
  @Property(storage = StepsStorage.class)
  public abstract Optional<List<Long>> strides();

  /** How far apart the window's elements lie in the image, in each dimension. By default 1. */
  @Property(storage = StepsStorage.class)
  public abstract Optional<List<Long>> dilations();

  @Override
  List<AffineMap> impliedMaps() {
    return equation().maps(steps());
  }

  private List<AffineExpr> steps() {
    List<AffineExpr> steps = new ArrayList<>();
    addSteps("strides", steps);
    addSteps("dilations", steps);
    return steps;
  }

  /** Checks all that it reads, as the printer also asks an invalid op for its maps. */
  private void addSteps(String name, List<AffineExpr> into) {
    int rank = equation().windowRank();
    Attribute given = getAttribute(name).orElse(null);
    List<Long> steps =
        given == null
            ? Collections.nCopies(rank, 1L)
            : STEPS.matches(given) ? STEPS.decode(given) : List.of();
    if (steps.size() != rank || steps.contains(0L)) {
      throw new InvalidIrException("needs " + rank + " " + name + " other than zero, not " + given);
    }
    steps.forEach(step -> into.add(AffineExpr.constant(step)));
  }

  @Override
  protected void verify(Verification check) {
    if (!getAttributes().isEmpty()) {
      steps(); // Memoized maps would hide bad ones.
    }
    check.require(outputs().size() == 1, "needs 1 output");
    super.verify(check);
  }

  @Override
  public DictionaryAttr derivedAttributes() {
    try {
      return super.derivedAttributes();
    } catch (InvalidIrException e) {
      return DictionaryAttr.EMPTY; // It has no maps, and the verifier says why.
    }
  }
}
