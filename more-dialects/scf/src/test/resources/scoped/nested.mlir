// result: 67
module {
  func.func @main() -> i64 {
    %c1_i64 = arith.constant 1 : i64
    %c11_i64 = arith.constant 11 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = scf.for %arg0 = %c1_i64 to %c11_i64 step %c1_i64_0 iter_args(%arg1 = %c0_i64) -> (i64)  : i64 {
      %c1_i64_1 = arith.constant 1 : i64
      %c0_i64_2 = arith.constant 0 : i64
      %1:3 = scf.while (%arg2 = %arg0, %arg3 = %c0_i64_2) : (i64, i64) -> (i64, i64, i1) {
        %3 = arith.cmpi ne, %arg2, %c1_i64_1 : i64
        %4 = arith.trunci %arg2 : i64 to i1
        scf.condition(%3) %arg2, %arg3, %4 : i64, i64, i1
      } do {
      ^bb0(%arg2: i64, %arg3: i64, %arg4: i1):
        %3 = scf.if %arg4 -> (i64) {
          %c3_i64 = arith.constant 3 : i64
          %5 = arith.muli %arg2, %c3_i64 : i64
          %6 = arith.addi %5, %c1_i64_1 : i64
          scf.yield %6 : i64
        } else {
          %5 = arith.shrui %arg2, %c1_i64_1 : i64
          scf.yield %5 : i64
        }
        %4 = arith.addi %arg3, %c1_i64_1 : i64
        scf.yield %3, %4 : i64, i64
      }
      %2 = arith.addi %arg1, %1#1 : i64
      scf.yield %2 : i64
    }
    return %0 : i64
  }
}
