package dev.irdl.affine;

import dev.irdl.affine.internal.rules.OperandRules;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Value;
import dev.irdl.trait.Effect;
import java.util.List;
import java.util.function.Supplier;

/** Waits for the end of the transfer that a {@link DmaStartOp} began with the same tag. */
@OpDef(name = "dma_wait")
public abstract class DmaWaitOp extends DmaOp {
  /** Waits for a transfer of so many elements. */
  @Factory
  static DmaWaitOp dmaWait(IrBuilder builder, MappedMemRef tag, Value count) {
    return builder(tag, count).insert(builder);
  }

  private static DmaWaitOpBuilder builder(MappedMemRef tag, Value count) {
    return Affine.dmaWaitBuilder(join(List.of(tag), List.of(count)), tag.indices().attribute());
  }

  /** Returns a read and a write of any memory, since the transfer goes on until this op ends. */
  @Override
  public List<Effect> effects() {
    return List.of(new Effect(Effect.Kind.READ, null), new Effect(Effect.Kind.WRITE, null));
  }

  /** MLIR lets other operands follow the count, and ignores them. */
  @Override
  public List<Value> numbers() {
    return super.numbers().stream().limit(1).toList();
  }

  @Override
  protected void verify(Verification check) {
    check.require(!numbers().isEmpty(), "needs a count after its tag");
    OperandRules.verify(this, check);
  }

  @Parse
  static DmaWaitOp parse(OpParser parser) {
    Supplier<MappedMemRef> tag = MappedMemRef.parse(parser);
    parser.expect(",");
    Value count = parser.resolve(parser.operand(), Types.INDEX);
    parser.expect(":");
    return builder(tag.get(), count).build();
  }

  @Print
  void print(OpPrinter printer) {
    printOperands(printer);
  }
}
