package com.acme.robot;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;

/** Turns one joint of an arm. */
@OpDef(name = "turn")
public abstract class TurnOp extends TurnOpBase {
  @Override
  protected void verify(Verification check) {
    super.verify(check);
    int joints = ((ArmType) arm().getType()).joints();
    check.require(joint() < joints, "turns joint %s of an arm that has %s", joint(), joints);
  }
}
