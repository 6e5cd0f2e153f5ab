package example.vec;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.check.I1;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;

/** Writes a vector to memory. */
@OpDef(
    name = "store",
    format =
        """
    $pack `[` $indices `]` oilist(`if` $enabled | `align` $align | `volatile` $isVolatile)
    attr-dict `:` type($pack)""")
public abstract class StoreOp extends Operation {
  @Operand
  @Base(PackType.class)
  public abstract Value pack();

  @Operand
  @Index
  public abstract List<Value> indices();

  @Operand
  @I1
  public abstract Optional<Value> enabled();

  @Property
  @MultipleOf(4)
  public abstract Optional<Long> align();

  @Property
  public abstract boolean isVolatile();

  public abstract void setIndices(List<Value> indices);
}
