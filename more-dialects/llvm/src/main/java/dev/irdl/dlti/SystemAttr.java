package dev.irdl.dlti;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Verification;

/** The devices of a system, by name. */
@AttrDef(name = "target_system_spec", format = EntriesAttr.FORMAT)
public abstract class SystemAttr extends EntriesAttr {
  @Override
  public void verify(Verification check) {
    super.verify(check);
    requireNamedKeys(check);
    for (EntryAttr entry : entries()) {
      check.require(
          entry.value() instanceof DeviceAttr,
          "needs a #dlti.target_device_spec for %s",
          entry.key());
    }
  }
}
