package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.trait.HasParent;
import java.util.HashMap;
import java.util.Map;

/** Defines an op. */
@OpDef(name = "operation")
@HasParent(DialectOp.class)
public abstract class OperationOp extends DefinitionOp {
  @Override
  protected void verify(Verification check) {
    super.verify(check);
    Map<String, MemberListOp> holders = new HashMap<>();
    for (MemberListOp list : children(MemberListOp.class)) {
      if (list instanceof AttributesOp) {
        continue;
      }
      for (String name : list.names()) {
        MemberListOp first = holders.putIfAbsent(name, list);
        if (first != null && !first.equals(list)) {
          throw check.error(
              "has the name %s in both '%s' and '%s'",
              StringAttr.of(name), first.getName(), list.getName());
        }
      }
    }
  }
}
