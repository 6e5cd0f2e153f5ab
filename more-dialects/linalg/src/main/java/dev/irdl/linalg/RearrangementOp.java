package dev.irdl.linalg;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.Operand;
import dev.irdl.assembly.NamesResults;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.linalg.internal.StructuredParser;
import dev.irdl.linalg.internal.formula.ImpliedBody;
import java.util.List;

/** A structured op that copies elements to other places. Its body is implied. */
public abstract class RearrangementOp extends StructuredOp
    implements NamesResults, OpDraft.Completable, PartialSyntax {
  /** The array that is read. */
  @Operand
  @TensorOrMemRef
  public abstract Value input();

  /** The array that is overwritten. */
  @Operand
  @TensorOrMemRef
  public abstract Value output();

  @Infer("results")
  static List<Type> resultTypes(Type output) {
    return Operands.resultsFor(List.of(output));
  }

  @Infer("body")
  static List<Type> bodyTypes(Type input, Type output) {
    return Operands.elementsOf(List.of(input), List.of(output));
  }

  /** Returns which element of the input goes to each place of the output. */
  abstract AffineMap inputMap();

  @Override
  public List<Value> inputs() {
    return List.of(input());
  }

  @Override
  public List<Value> outputs() {
    return List.of(output());
  }

  @Override
  public List<IteratorType> iteratorTypes() {
    return allParallel();
  }

  @Override
  public List<AffineMap> indexingMaps() {
    return List.of(inputMap(), AffineMap.identity(outputRank()));
  }

  @Override
  public void complete() {
    if (body().getEntry().isEmpty()) {
      Operands.requireSameElements(input(), output());
      Block block = body().getEntry();
      block.getArgument(0).setLocation(input().getLocation());
      block.getArgument(1).setLocation(output().getLocation());
      ImpliedBody.COPY.buildIn(block, getLocation());
    }
  }

  @Override
  public boolean fitsSyntax() {
    return ImpliedBody.COPY.matches(body().getEntry());
  }

  @Override
  public void respell() {
    ImpliedBody.COPY.respell(body());
  }

  /** Reads the operands, a list of dimensions with a name, and the attributes. */
  static Operation parse(OpDefinition definition, OpParser parser, String dimensions) {
    StructuredParser read =
        new StructuredParser(parser).operands().dimensions(dimensions).optionalAttributes();
    return new OpDraft(definition)
        .set("input", read.input())
        .set("output", read.output())
        .addAttributes(read.attributes())
        .setLocation(parser.location())
        .create();
  }
}
