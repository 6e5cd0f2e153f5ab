// result: 12586269025
module {
  func.func @fibonacci(%arg0: i64) -> i64 {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %0:2 = scf.for %arg1 = %c0_i64 to %arg0 step %c1_i64 iter_args(%arg2 = %c0_i64_0, %arg3 = %c1_i64_1) -> (i64, i64)  : i64 {
      %1 = arith.addi %arg2, %arg3 : i64
      scf.yield %arg3, %1 : i64, i64
    }
    return %0#0 : i64
  }
  func.func @main() -> i64 {
    %c50_i64 = arith.constant 50 : i64
    %0 = call @fibonacci(%c50_i64) : (i64) -> i64
    return %0 : i64
  }
}
