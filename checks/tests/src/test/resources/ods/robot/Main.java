package com.acme.robot;

import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;

/** Builds a function that turns an arm, and prints it. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    IrBuilder b = new IrBuilder();
    FunctionScope f = Func.define(b, "wave");
    try (f) {
      Value arm = f.parameter("arm", Robot.armType(6));
      f.returns(Robot.turn(b, arm, f.parameter("angle", Types.F32), 2));
    }
    System.out.println(f.op());
  }
}
