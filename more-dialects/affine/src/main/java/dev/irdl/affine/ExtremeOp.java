package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Evaluation;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.List;

/** An op that picks one of the results of a map. It takes any values. */
@OpBase(format = "custom<MapAndInputs>($map, $inputs) attr-dict")
public abstract class ExtremeOp extends MapOp {
  @Override
  public Fold fold() {
    boolean isSymbol = map().map().results().equals(List.of(AffineExpr.symbol(0)));
    return isSymbol ? Fold.to(applied().symbols().get(0)) : super.fold();
  }

  @Canonicalize
  boolean foldResults(Rewriter rewriter) {
    AffineMapAttr folded = Evaluation.withConstantResults(applied()).attribute();
    if (folded.equals(map())) {
      return false;
    }
    rewriter.modify(this, () -> setMap(folded));
    return true;
  }

  /** As in MLIR, the kind of bracket around an operand does not matter here. */
  @Parse("MapAndInputs")
  static void parseMapAndInputs(
      OpParser parser, Slot<AffineMapAttr> map, Slot<List<OperandRef>> inputs) {
    map.set(parser.attribute(AffineMapAttr.class));
    List<OperandRef> operands = new ArrayList<>(parser.operands("(", ")"));
    if (parser.at("[")) {
      operands.addAll(parser.operands("[", "]"));
    }
    inputs.set(operands);
  }

  @Print("MapAndInputs")
  static void printMapAndInputs(OpPrinter printer, AffineMapAttr map, List<Value> inputs) {
    AffineSyntax.printApply(printer, map, inputs);
  }
}
