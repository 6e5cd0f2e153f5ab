package example.implied;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.check.Range;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.NoTerminator;
import java.util.List;

/** Holds one op several times: {@code implied.repeat 2 other.op}. */
@OpDef(name = "repeat", traits = NoTerminator.class)
public abstract class RepeatOp extends Operation implements OpDraft.Completable, PartialSyntax {
  @Operand
  public abstract List<Value> unused();

  @Property
  @Range(min = 1)
  public abstract long count();

  @RegionDef(minBlocks = 1)
  public abstract Region body();

  @Override
  public void complete() {
    Block block = body().getEntry();
    if (block.isEmpty()) {
      block.append(OperationState.of(OpDefinition.unregistered("other.idle")).create());
    }
    for (long i = 1; i < count(); i++) {
      block.append(block.getFirst().clone());
    }
  }

  @Override
  public DictionaryAttr derivedAttributes() {
    return DictionaryAttr.EMPTY.with("order", AffineMapAttr.of(AffineMap.identity((int) count())));
  }

  @Parse
  static RepeatOp parse(OpParser parser) {
    long count = parser.integer();
    Block block = new Block();
    block.append(OperationState.of(parser.opName()).location(parser.location()).create());
    return Implied.repeatBuilder(List.of(), count).body(new Region(block)).build();
  }

  @Print
  void print(OpPrinter printer) {
    printer.print(" " + count() + " " + body().getEntry().getFirst().getName());
  }
}
