package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A fixed number of scalars that are worked on at once: {@code vector<4x[8]xf32>}. A size in square
 * brackets is scalable: the hardware multiplies it by a constant of its own.
 */
@AttrDef(name = "vector", keyword = "vector")
public abstract class VectorType implements ShapedType {
  /** Returns the size of each dimension, which is positive. */
  @Override
  public abstract List<Long> shape();

  @Override
  public abstract Type elementType();

  /** Returns for each dimension whether it is scalable. */
  public abstract List<Boolean> scalableDims();

  /** Returns the type with these sizes, none of them scalable. */
  public static VectorType of(Type elementType, long... shape) {
    return of(Shapes.listOf(shape), elementType);
  }

  /** Returns the type with these sizes, none of them scalable. */
  public static VectorType of(List<Long> shape, Type elementType) {
    return of(shape, elementType, Collections.nCopies(shape.size(), false));
  }

  /** Returns the type with these sizes, each of which is scalable or not. */
  public static VectorType of(List<Long> shape, Type elementType, List<Boolean> scalableDims) {
    return Builtin.vectorType(shape, elementType, scalableDims);
  }

  /** Returns whether any dimension is scalable. */
  public boolean isScalable() {
    return scalableDims().contains(true);
  }

  @Override
  public VectorType withElementType(Type elementType) {
    return of(shape(), elementType, scalableDims());
  }

  /** {@inheritDoc} Dimensions stay scalable, so a scalable vector must keep its rank. */
  @Override
  public VectorType withShape(List<Long> shape) {
    return isScalable() ? of(shape, elementType(), scalableDims()) : of(shape, elementType());
  }

  @Override
  public void verify(Verification check) {
    check.require(
        Types.isScalar(elementType()) || elementType().as(VectorElement.class).isPresent(),
        "holds integers, indices or floats, not %s",
        elementType());
    for (long size : shape()) {
      check.require(
          size > 0, "needs positive sizes, but has %s", size == DYNAMIC ? "?" : (Object) size);
    }
    check.require(
        scalableDims().size() == rank(),
        "has %s dimensions, but says for %s whether they are scalable",
        rank(),
        scalableDims().size());
  }

  @Parse
  static VectorType parse(AttrParser parser) {
    parser.expect("<");
    List<Long> shape = new ArrayList<>(4);
    List<Boolean> scalableDims = new ArrayList<>(4);
    while (parser.peek() == TokenKind.INTEGER || parser.at("[")) {
      boolean scalable = parser.accept("[");
      shape.add(parser.dimension());
      scalableDims.add(scalable);
      if (scalable) {
        parser.expect("]");
      }
      Shapes.expectCross(parser);
    }
    if (parser.at("?") || parser.at("*")) {
      throw parser.error(
          "a vector's sizes must be known; only tensors and memrefs take '?' or '*'");
    }
    Type elementType = parser.type();
    parser.expect(">");
    return of(shape, elementType, scalableDims);
  }

  @Print
  void print(AttrPrinter printer) {
    printer.print('<');
    for (int i = 0; i < rank(); i++) {
      boolean scalable = scalableDims().get(i);
      printer.print(scalable ? "[" : "").print(dimSize(i)).print(scalable ? "]x" : "x");
    }
    printer.print(elementType()).print('>');
  }
}
