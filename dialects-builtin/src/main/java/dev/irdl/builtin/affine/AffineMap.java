package dev.irdl.builtin.affine;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.syntax.AttrParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A function from dimensions and symbols to integers: {@code (d0, d1)[s0] -> (d1, d0 + s0)}.
 *
 * @param dimCount the number of dimensions
 * @param symbolCount the number of symbols
 * @param results an expression over them for each result
 */
public record AffineMap(int dimCount, int symbolCount, List<AffineExpr> results) {
  /** Checks that the results use only the map's inputs. */
  public AffineMap {
    results = List.copyOf(results);
    AffineReader.requireInputs(dimCount, symbolCount, results);
  }

  /** Returns the map with these results. */
  public static AffineMap of(int dimCount, int symbolCount, AffineExpr... results) {
    return new AffineMap(dimCount, symbolCount, List.of(results));
  }

  /** Returns the map that takes this many dimensions to themselves. */
  public static AffineMap identity(int dimCount) {
    int[] positions = new int[dimCount];
    Arrays.setAll(positions, i -> i);
    return permutation(positions);
  }

  /**
   * Returns the map whose results are the dimensions at these positions.
   *
   * @throws InvalidIrException unless each position from 0 to the last occurs once
   */
  public static AffineMap permutation(int... positions) {
    List<AffineExpr> results = new ArrayList<>(positions.length);
    for (int position : positions) {
      results.add(AffineExpr.dim(position));
    }
    AffineMap map = new AffineMap(positions.length, 0, results);
    if (!map.isPermutation()) {
      throw new InvalidIrException(Arrays.toString(positions) + " is not a permutation");
    }
    return map;
  }

  /** Reads a map in the form that {@link #toString} gives, with any names for its inputs. */
  public static AffineMap parse(AttrParser parser) {
    NamedInputs inputs = new NamedInputs(parser);
    AffineReader reader = new AffineReader(parser, inputs);
    parser.expect("->");
    return new AffineMap(
        inputs.dimCount, inputs.symbolCount, parser.list("(", ")", reader::expression));
  }

  /** Returns whether the results are the dimensions, in order. */
  public boolean isIdentity() {
    boolean identity = results.size() == dimCount;
    for (int i = 0; identity && i < dimCount; i++) {
      identity = results.get(i) instanceof AffineExpr.Dim dim && dim.position() == i;
    }
    return identity;
  }

  /** Returns whether there are no symbols, and the results are the dimensions in some order. */
  public boolean isPermutation() {
    BitSet seen = new BitSet();
    for (AffineExpr result : results) {
      if (result instanceof AffineExpr.Dim dim) {
        seen.set(dim.position());
      }
    }
    return symbolCount == 0 && results.size() == dimCount && seen.cardinality() == dimCount;
  }

  /**
   * Returns the position of the dimension that a result is.
   *
   * @throws InvalidIrException if that result is anything but a dimension
   */
  public int dimPosition(int result) {
    if (results.get(result) instanceof AffineExpr.Dim dim) {
      return dim.position();
    }
    throw new InvalidIrException("result " + result + " of " + this + " is not a dimension");
  }

  @Override
  public String toString() {
    AffineWriter writer = new AffineWriter().inputs(dimCount, symbolCount).write(" -> (");
    for (int i = 0; i < results.size(); i++) {
      writer.write(i == 0 ? "" : ", ").expression(results.get(i));
    }
    return writer.write(")").toString();
  }
}
