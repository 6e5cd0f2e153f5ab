package com.acme.odd;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;

@OpDef(name = "wait")
public abstract class WaitOp extends WaitOpBase {
  @Infer("token")
  static Type token(int time) {
    return time > 0 ? Types.I1 : Types.I8;
  }
}
