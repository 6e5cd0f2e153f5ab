package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import java.util.List;

/** The extensions of a processor that code may or may not use. */
@AttrDef(name = "target_features", format = "`<` `[` (`]`):($features^ `]`)? `>`")
public abstract class TargetFeaturesAttr implements Attribute {
  /** Their names, each after a plus or a minus. */
  @Parameter(defaultValue = "[]")
  public abstract List<String> features();

  @Override
  public void verify(Verification check) {
    for (String feature : features()) {
      check.require(
          (feature.startsWith("+") || feature.startsWith("-")) && !feature.contains(","),
          "needs each feature to start with '+' or '-' and to have no comma, but has %s",
          StringAttr.of(feature));
    }
  }
}
