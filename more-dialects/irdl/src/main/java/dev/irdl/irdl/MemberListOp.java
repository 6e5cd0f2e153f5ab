package dev.irdl.irdl;

import dev.irdl.annotation.Property;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An op that lists the members of one kind. Its operands are their constraints. */
public abstract class MemberListOp extends Operation {
  /** The members' names, one for each constraint. */
  @Property
  public abstract List<String> names();

  @Override
  protected void verify(Verification check) {
    check.require(
        names().size() == getOperandCount(),
        "has %s constraints, but %s names",
        getOperandCount(),
        names().size());
    Set<String> seen = new HashSet<>();
    for (String name : names()) {
      // An attribute that is listed twice must satisfy both constraints.
      check.require(
          seen.add(name) || this instanceof AttributesOp,
          "has two members named %s",
          StringAttr.of(name));
    }
  }
}
