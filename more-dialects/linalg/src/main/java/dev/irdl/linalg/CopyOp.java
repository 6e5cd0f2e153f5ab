package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.linalg.internal.formula.ImpliedBody;
import java.util.Optional;

/** Copies elements, and converts them to the output's type. */
@OpDef(name = "copy")
@Formula("out = cast(x)")
public abstract class CopyOp extends FormulaOp {
  /** How integers are read when they are converted to the output's type. By default, as signed. */
  @Property
  public abstract Optional<TypeFn> cast();

  @Override
  ImpliedBody impliedBody() {
    return super.impliedBody().withCast(cast().orElse(TypeFn.CAST_SIGNED));
  }
}
