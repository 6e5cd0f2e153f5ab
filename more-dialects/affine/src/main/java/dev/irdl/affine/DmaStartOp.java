package dev.irdl.affine;

import dev.irdl.affine.internal.rules.OperandRules;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Starts to copy elements between buffers. A {@link DmaWaitOp} on the same tag waits for the end.
 */
@OpDef(name = "dma_start")
public abstract class DmaStartOp extends DmaOp {
  /** Selects the first element that is read. */
  @Property(name = "src_map", inDictionary = true)
  public abstract AffineMapAttr sourceMap();

  /** Selects the first element that is written. */
  @Property(name = "dst_map", inDictionary = true)
  public abstract AffineMapAttr targetMap();

  /** Starts to copy neighbouring elements. */
  @Factory
  static DmaStartOp dmaStart(
      IrBuilder builder, MappedMemRef source, MappedMemRef target, MappedMemRef tag, Value count) {
    return builder(source, target, tag, List.of(count)).insert(builder);
  }

  /** Starts to copy runs of elements that begin a stride apart. */
  @Factory
  static DmaStartOp dmaStart(
      IrBuilder builder,
      MappedMemRef source,
      MappedMemRef target,
      MappedMemRef tag,
      Value count,
      Value stride,
      Value runLength) {
    return builder(source, target, tag, List.of(count, stride, runLength)).insert(builder);
  }

  private static DmaStartOpBuilder builder(
      MappedMemRef source, MappedMemRef target, MappedMemRef tag, List<Value> numbers) {
    return Affine.dmaStartBuilder(
        join(List.of(source, target, tag), numbers),
        tag.indices().attribute(),
        source.indices().attribute(),
        target.indices().attribute());
  }

  @Override
  List<String> mapNames() {
    return List.of("src_map", "dst_map", "tag_map");
  }

  /** Returns the first element that is read. */
  public MappedMemRef source() {
    return elements().get(0);
  }

  /** Returns the first element that is written. */
  public MappedMemRef target() {
    return elements().get(1);
  }

  /** Returns the stride and the number of elements in each run, or nothing if there are no gaps. */
  public List<Value> striding() {
    return numbers().subList(1, numbers().size());
  }

  @Override
  public List<Effect> effects() {
    return List.of(
        Effect.read(source().memref()),
        Effect.write(target().memref()),
        Effect.write(tag().memref()));
  }

  @Override
  protected void verify(Verification check) {
    int count = numbers().size();
    check.require(
        count == 1 || count == 3,
        "needs a count after its tag, and for strides two more operands, but has %s there",
        count);
    OperandRules.verify(this, check);
  }

  @Parse
  static DmaStartOp parse(OpParser parser) {
    List<Supplier<MappedMemRef>> untyped = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      untyped.add(MappedMemRef.parse(parser));
      parser.expect(",");
    }
    List<Value> numbers = parser.resolve(parser.list(parser::operand), Types.INDEX);
    List<MappedMemRef> elements = new ArrayList<>();
    for (Supplier<MappedMemRef> element : untyped) {
      parser.expect(elements.isEmpty() ? ":" : ",");
      elements.add(element.get());
    }
    return builder(elements.get(0), elements.get(1), elements.get(2), numbers).build();
  }

  @Print
  void print(OpPrinter printer) {
    printOperands(printer);
  }
}
