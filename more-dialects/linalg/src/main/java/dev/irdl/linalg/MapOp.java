package dev.irdl.linalg;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.NamesArguments;
import dev.irdl.assembly.NamesResults;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.linalg.internal.Payload;
import dev.irdl.linalg.internal.StructuredParser;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Computes each element of an output from the elements at its place in inputs of the same shape.
 */
@OpDef(name = "map")
public abstract class MapOp extends StructuredOp implements NamesResults, NamesArguments {
  /** The arrays that are read. */
  @Override
  @Operand
  @TensorOrMemRef
  public abstract List<Value> inputs();

  /** The array that is overwritten. */
  @Operand
  @TensorOrMemRef
  public abstract Value output();

  @Infer("results")
  static List<Type> resultTypes(Type output) {
    return Operands.resultsFor(List.of(output));
  }

  @Infer("body")
  static List<Type> bodyTypes(List<Type> inputs, Type output) {
    return Operands.elementsOf(inputs, List.of(output));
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
    return Collections.nCopies(getOperandCount(), AffineMap.identity(outputRank()));
  }

  @Override
  public String resultName(int index) {
    return "mapped";
  }

  @Override
  public String argumentName(Block block, int index) {
    return index < getOperandCount() - 1 ? "in" : "init";
  }

  @Override
  protected void verify(Verification check) {
    inputs().forEach(input -> Operands.requireShape(input, Operands.shapeOf(output())));
    super.verify(check);
  }

  private static List<Value> payloadOperands(List<Value> arguments) {
    return arguments.subList(0, arguments.size() - 1);
  }

  @Parse
  static MapOp parse(OpParser parser) {
    Optional<Payload> payload = Payload.parseOptional(parser);
    StructuredParser read = new StructuredParser(parser).operands().optionalAttributes();
    return Linalg.mapBuilder(read.inputs(), read.output())
        .body(Payload.body(payload, parser, read, MapOp::payloadOperands))
        .withAttributes(read.attributes())
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    Payload.print(
        printer,
        body(),
        MapOp::payloadOperands,
        () -> {
          printOperands(printer);
          printer.attributesOf(this);
        });
  }
}
