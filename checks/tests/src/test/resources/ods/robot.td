include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Robot_Dialect : Dialect {
  let name = "robot";
  let cppNamespace = "::robot";
  let useDefaultTypePrinterParser = 1;
}

def Robot_Arm : TypeDef<Robot_Dialect, "Arm"> {
  let mnemonic = "arm";
  let parameters = (ins "int":$joints);
  let assemblyFormat = "`<` $joints `>`";
}

def Robot_Angle : Type<CPred<"::robot::isAngle($_self)">, "an angle">;

def Robot_TurnOp : Op<Robot_Dialect, "turn", [Pure, AllTypesMatch<["arm", "moved"]>]> {
  let summary = "Turns one joint of an arm";
  let arguments = (ins Robot_Arm:$arm, Robot_Angle:$angle, I32Attr:$joint);
  let results = (outs Robot_Arm:$moved);
  let assemblyFormat = "$arm `[` $joint `]` `by` $angle attr-dict `:` type($arm) `,` type($angle)";
  let hasVerifier = 1;
}
