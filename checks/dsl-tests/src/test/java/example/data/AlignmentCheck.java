package example.data;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;

/** Any op may have {@code data.align}, which is a power of two. */
final class AlignmentCheck implements Dialect.AttributeVerifier {
  @Override
  public void verify(Operation op, String name, Attribute value, Verification check) {
    check.require(name.equals("data.align"), "has the unknown attribute '%s'", name);
    check.require(
        value instanceof IntegerAttr bytes
            && bytes.value().signum() > 0
            && bytes.value().bitCount() == 1,
        "needs a power of two as its '%s', not %s",
        name,
        value);
  }
}
