package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import java.util.Optional;

/** The machine that a module is compiled for. */
@AttrDef(name = "target", format = "`<` struct(params) `>`")
public abstract class TargetAttr implements Attribute {
  /** The architecture, the vendor and the system. */
  public abstract String triple();

  /** The processor. */
  public abstract String chip();

  /** Its extensions. */
  public abstract Optional<TargetFeaturesAttr> features();
}
