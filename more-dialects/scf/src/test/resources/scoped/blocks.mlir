// result: 13
module {
  func.func @abs(%arg0: i64) -> i64 {
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi slt, %arg0, %c0_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2(%arg0 : i64)
  ^bb1:  // pred: ^bb0
    %1 = arith.subi %c0_i64, %arg0 : i64
    cf.br ^bb2(%1 : i64)
  ^bb2(%2: i64):  // 2 preds: ^bb0, ^bb1
    return %2 : i64
  }
  func.func @main() -> i64 {
    %c-5_i64 = arith.constant -5 : i64
    %0 = call @abs(%c-5_i64) : (i64) -> i64
    %c8_i64 = arith.constant 8 : i64
    %1 = call @abs(%c8_i64) : (i64) -> i64
    %2 = arith.addi %0, %1 : i64
    return %2 : i64
  }
}
