// result: 5050
module {
  func.func @sum_to(%arg0: i64) -> i64 {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = scf.for %arg1 = %c0_i64 to %arg0 step %c1_i64 iter_args(%arg2 = %c0_i64) -> (i64)  : i64 {
      %1 = arith.addi %arg2, %arg1 : i64
      scf.yield %1 : i64
    }
    return %0 : i64
  }
  func.func @main() -> i64 {
    %c101_i64 = arith.constant 101 : i64
    %0 = call @sum_to(%c101_i64) : (i64) -> i64
    return %0 : i64
  }
}
