package dev.irdl.dlti;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Verification;

/** The named properties of one device. */
@AttrDef(name = "target_device_spec", format = EntriesAttr.FORMAT)
public abstract class DeviceAttr extends EntriesAttr {
  @Override
  public void verify(Verification check) {
    super.verify(check);
    requireNamedKeys(check);
  }
}
