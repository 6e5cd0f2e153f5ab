package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.NamesArguments;
import dev.irdl.assembly.NamesResults;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.LoopNest;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.linalg.internal.Payload;
import dev.irdl.linalg.internal.StructuredParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Combines the elements of each input along some dimensions, which its output lacks. */
@OpDef(name = "reduce", equalOperandSizes = true)
public abstract class ReduceOp extends InsOutsOp implements NamesResults, NamesArguments {
  private static final String DIMENSIONS = "dimensions";

  /** The arrays that are read, all of one shape. */
  @Override
  @Operand
  @TensorOrMemRef
  public abstract List<Value> inputs();

  /** The dimensions of the inputs that are reduced, in rising order. */
  @Property
  public abstract List<Long> dimensions();

  private List<Long> inputShape() {
    Verification.INSTANCE.require(!inputs().isEmpty(), "needs an input");
    return Operands.shapeOf(getOperand(0));
  }

  @Override
  public List<AffineMap> indexingMaps() {
    AffineMap all = AffineMap.identity(inputShape().size());
    AffineMap kept =
        new AffineMap(all.dimCount(), 0, Operands.without(all.results(), dimensions()));
    List<AffineMap> maps = new ArrayList<>(Collections.nCopies(inputs().size(), all));
    maps.addAll(Collections.nCopies(outputs().size(), kept));
    return Collections.unmodifiableList(maps);
  }

  @Override
  public List<IteratorType> iteratorTypes() {
    return LoopNest.iteratorsFor(indexingMaps(), outputs().size());
  }

  @Override
  public String resultName(int index) {
    return index == 0 ? "reduced" : "";
  }

  @Override
  public String argumentName(Block block, int index) {
    return index < inputs().size() ? "in" : "init";
  }

  @Override
  protected void verify(Verification check) {
    List<Long> shape = inputShape();
    List<Long> dimensions = dimensions();
    Operands.requireDimensions(DIMENSIONS, dimensions, shape.size());
    check.require(
        dimensions.stream().sorted().toList().equals(dimensions),
        "needs its dimensions in rising order, not %s",
        dimensions);
    super.verify(check);
    inputs().forEach(input -> Operands.requireShape(input, shape));
    outputs().forEach(output -> Operands.requireShape(output, Operands.without(shape, dimensions)));
  }

  /** What has been combined so far comes first. */
  private static List<Value> payloadOperands(List<Value> arguments) {
    List<Value> operands = new ArrayList<>(arguments);
    Collections.rotate(operands, 1);
    return operands;
  }

  @Parse
  static Operation parse(OpDefinition definition, OpParser parser) {
    Optional<Payload> payload = Payload.parseOptional(parser);
    StructuredParser read =
        new StructuredParser(parser).operands().dimensions(DIMENSIONS).optionalAttributes();
    return read.draft(definition)
        .set("body", Payload.body(payload, parser, read, ReduceOp::payloadOperands))
        .create();
  }

  @Print
  void print(OpPrinter printer) {
    Payload.print(
        printer,
        body(),
        ReduceOp::payloadOperands,
        () -> printWithDimensions(printer, DIMENSIONS, dimensions()));
  }
}
