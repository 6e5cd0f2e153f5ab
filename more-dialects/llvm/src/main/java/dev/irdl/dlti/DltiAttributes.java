package dev.irdl.dlti;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;

/** Checks the attributes of other ops whose names start with {@code dlti.}. */
final class DltiAttributes implements Dialect.AttributeVerifier {
  @Override
  public void verify(Operation op, String name, Attribute value, Verification check) {
    boolean isKnown =
        name.equals("dlti.dl_spec")
            || name.equals("dlti.map")
            || name.equals("dlti.target_system_spec");
    check.require(isKnown, "has the attribute '%s', which the dialect 'dlti' does not know", name);
    check.require(
        value.getDefinition().name().equals(name),
        "needs a #%s as '%s', but has %s",
        name,
        name,
        value);
    if (op instanceof ModuleOp && value instanceof DataLayoutAttr layout) {
      layout
          .get(StringAttr.of("dlti.endianness"))
          .ifPresent(
              order ->
                  check.require(
                      order.equals(StringAttr.of("big")) || order.equals(StringAttr.of("little")),
                      "needs \"big\" or \"little\" as its endianness, but has %s",
                      order));
    }
  }
}
