package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;

/** A setting of a whole module, such as its DWARF version. */
@AttrDef(name = "mlir.module_flag")
public abstract class ModuleFlagAttr implements Attribute {
  /** How it is merged. */
  public abstract ModuleFlagBehavior behavior();

  /** Its name. */
  public abstract String key();

  /** An integer or a string, or profile data under the key that is meant for it. */
  public abstract Attribute value();

  @Override
  public void verify(Verification check) {
    boolean fits =
        switch (key()) {
          case "CG Profile" ->
              value() instanceof ArrayAttr edges
                  && edges.elements().stream().allMatch(CallGraphEdgeAttr.class::isInstance);
          case "ProfileSummary" -> value() instanceof ProfileSummaryAttr;
          default -> value() instanceof IntegerAttr || value() instanceof StringAttr;
        };
    check.require(fits, "cannot give %s the value %s", StringAttr.of(key()), value());
  }
}
