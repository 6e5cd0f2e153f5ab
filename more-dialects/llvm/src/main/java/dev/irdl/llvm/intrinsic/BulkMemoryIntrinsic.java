package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.HasCallAttributes;
import dev.irdl.llvm.HasMemoryMetadata;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.ArrayList;
import java.util.List;

/** An intrinsic that writes a range of bytes. */
@OpBase
public abstract class BulkMemoryIntrinsic extends Operation
    implements HasEffects, MayBeVolatile, HasMemoryMetadata, HasCallAttributes {
  /** Where the range starts. */
  @Operand
  @Pointer
  public abstract Value destination();

  @Override
  public List<Effect> effects() {
    List<Effect> effects = new ArrayList<>(List.of(Effect.write(destination())));
    if (this instanceof CopyIntrinsic copy) {
      effects.add(Effect.read(copy.source()));
    }
    if (isVolatile()) {
      effects.add(new Effect(Effect.Kind.READ, null));
      effects.add(new Effect(Effect.Kind.WRITE, null));
    }
    return effects;
  }
}
