module {
  func.func @power(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: f32) -> (f32, f32) {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = arith.maxnumf %arg0, %cst : f32
    %cst_0 = arith.constant 4.61168602E+18 : f32
    %1 = arith.minnumf %0, %cst_0 : f32
    %2 = arith.fptosi %1 : f32 to i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %3:2 = scf.for %arg4 = %c0_i64 to %2 step %c1_i64 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (f32, f32)  : i64 {
      %4 = arith.mulf %arg5, %arg2 : f32
      %5 = arith.mulf %arg6, %arg3 : f32
      %6 = arith.subf %4, %5 : f32
      %7 = arith.mulf %arg5, %arg3 : f32
      %8 = arith.mulf %arg6, %arg2 : f32
      %9 = arith.addf %7, %8 : f32
      scf.yield %6, %9 : f32, f32
    }
    return %3#0, %3#1 : f32, f32
  }
  func.func @caller(%arg0: f32, %arg1: f32) -> (f32, f32) {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 2.000000e+00 : f32
    %0 = arith.addf %arg0, %cst : f32
    %1 = arith.addf %arg1, %cst_0 : f32
    %2 = arith.subf %arg0, %cst : f32
    %3 = arith.subf %arg1, %cst_0 : f32
    %4 = arith.negf %3 : f32
    %5:2 = call @power(%0, %1, %2, %4) : (f32, f32, f32, f32) -> (f32, f32)
    return %5#0, %5#1 : f32, f32
  }
}

