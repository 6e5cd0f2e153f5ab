package example.calc.dialect;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.check.F32;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.RecursiveEffects;
import java.util.List;

/** Runs its body a number of times, and carries values from each run to the next. */
@OpDef(
    name = "repeat",
    traits = RecursiveEffects.class,
    format = "$count `(` $initial `)` $body attr-dict")
public abstract class RepeatOp extends Operation {
  /** How often the body runs. A fraction is dropped, and a count that is not above zero is zero. */
  @Operand
  @F32
  public abstract Value count();

  @Operand
  @Num
  public abstract List<Value> initial();

  @Result
  public abstract List<Value> results();

  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = NextOp.class)
  public abstract Region body();

  @Infer("results")
  static List<Type> resultTypes(List<Type> initial) {
    return initial;
  }

  @Infer("body")
  static List<Type> bodyArguments(List<Type> initial) {
    return initial;
  }
}
