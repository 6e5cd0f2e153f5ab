// result: 77
module {
  func.func @max(%arg0: i64, %arg1: i64) -> i64 {
    %0 = arith.cmpi sgt, %arg0, %arg1 : i64
    %1 = scf.if %0 -> (i64) {
      scf.yield %arg0 : i64
    } else {
      scf.yield %arg1 : i64
    }
    return %1 : i64
  }
  func.func @main() -> i64 {
    %c7_i64 = arith.constant 7 : i64
    %c-3_i64 = arith.constant -3 : i64
    %0 = call @max(%c7_i64, %c-3_i64) : (i64, i64) -> i64
    %c2_i64 = arith.constant 2 : i64
    %c11_i64 = arith.constant 11 : i64
    %1 = call @max(%c2_i64, %c11_i64) : (i64, i64) -> i64
    %2 = arith.muli %0, %1 : i64
    return %2 : i64
  }
}
