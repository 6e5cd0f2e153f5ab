package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.memref.internal.Strides;
import dev.irdl.passes.dataflow.BufferView;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.syntax.Slot;
import dev.irdl.trait.Pure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sees a buffer with its dimensions in another order. No element moves. */
@OpDef(
    name = "transpose",
    traits = Pure.class,
    format = "$source custom<Map>($permutation) attr-dict `:` type($source) `to` type($result)")
public abstract class TransposeOp extends Operation implements BufferView, Foldable, NamesResults {
  /** The buffer. */
  @Operand
  @Strided
  public abstract Value source();

  /** For each dimension of the result, that of the source. */
  @Property
  public abstract AffineMapAttr permutation();

  /** The view. */
  @Result
  @Strided
  public abstract Value result();

  /** Sees a buffer with its dimensions in this order. */
  @Factory
  static Value transpose(IrBuilder builder, Value source, int... order) {
    AffineMap map = AffineMap.permutation(order);
    return MemRef.transpose(
        builder, source, AffineMapAttr.of(map), typeFor(MemRefValues.typeOf(source), map));
  }

  private static MemRefType typeFor(MemRefType source, AffineMap order) {
    if (!order.isPermutation() || order.dimCount() != source.rank()) {
      throw new InvalidIrException(
          "needs a map that names each dimension of " + source + " once, but has " + order);
    }
    StridedLayoutAttr layout = Strides.of(source);
    List<Long> shape = new ArrayList<>(source.rank());
    List<Long> strides = new ArrayList<>(source.rank());
    for (int i = 0; i < source.rank(); i++) {
      shape.add(source.dimSize(order.dimPosition(i)));
      strides.add(layout.strides().get(order.dimPosition(i)));
    }
    return Strides.viewOf(source, shape, layout.offset(), strides);
  }

  /** Returns whether a type is the inferred one, with its layout in a spelling that MLIR takes. */
  private static boolean isSpellingOf(MemRefType inferred, MemRefType stated) {
    StridedLayoutAttr layout = Strides.of(inferred);
    if (stated.rank() != inferred.rank()
        || !stated.withLayout(Strides.of(stated)).equals(inferred)) {
      return false;
    }
    if (stated.layout().isEmpty()) {
      return stated.rank() != 1 && layout.symbolCount() == 0;
    }
    return stated.equals(inferred)
        || (stated.layout().get().symbolCount() == layout.symbolCount()
            && (stated.rank() > 0 || layout.offset() == 0));
  }

  @Override
  public String resultName(int index) {
    return "transpose";
  }

  @Override
  protected void verify(Verification check) {
    MemRefType inferred = typeFor(MemRefValues.typeOf(source()), permutation().map());
    check.require(
        isSpellingOf(inferred, MemRefValues.typeOf(result())),
        "must yield %s, but yields %s",
        inferred,
        result().getType());
  }

  @Override
  public Fold fold() {
    return permutation().map().isIdentity() && source().getType().equals(result().getType())
        ? Fold.to(source())
        : Fold.none();
  }

  @Canonicalize
  boolean mergeWithTranspose(Rewriter rewriter) {
    if (!(source().getDefiningOp() instanceof TransposeOp first)) {
      return false;
    }
    int[] order = new int[permutation().map().dimCount()];
    Arrays.setAll(
        order, i -> first.permutation().map().dimPosition(permutation().map().dimPosition(i)));
    AffineMapAttr both = AffineMapAttr.of(AffineMap.permutation(order));
    rewriter.replace(this, MemRef.transpose(rewriter, first.source(), both, result().getType()));
    return true;
  }

  @Parse("Map")
  static void parseMap(OpParser parser, Slot<AffineMapAttr> permutation) {
    permutation.set(AffineMapAttr.of(AffineMap.parse(parser)));
  }

  @Print("Map")
  static void printMap(OpPrinter printer, AffineMapAttr permutation) {
    printer.print(permutation.map().toString());
  }

  @Override
  public Value viewed() {
    return source();
  }
}
