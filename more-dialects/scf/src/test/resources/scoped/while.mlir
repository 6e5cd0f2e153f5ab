// result: 21
module {
  func.func @gcd(%arg0: i64, %arg1: i64) -> i64 {
    %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i64, i64) -> (i64, i64) {
      %c0_i64 = arith.constant 0 : i64
      %1 = arith.cmpi ne, %arg3, %c0_i64 : i64
      scf.condition(%1) %arg2, %arg3 : i64, i64
    } do {
    ^bb0(%arg2: i64, %arg3: i64):
      %1 = arith.remui %arg2, %arg3 : i64
      scf.yield %arg3, %1 : i64, i64
    }
    return %0#0 : i64
  }
  func.func @main() -> i64 {
    %c1071_i64 = arith.constant 1071 : i64
    %c462_i64 = arith.constant 462 : i64
    %0 = call @gcd(%c1071_i64, %c462_i64) : (i64, i64) -> i64
    return %0 : i64
  }
}
