module {
  func.func @constants() -> i64 {
    %c-8_i64 = arith.constant -8 : i64
    return %c-8_i64 : i64
  }
  func.func @doubling(%arg0: i64) -> i64 {
    %0 = calc.add %arg0, %arg0
    return %0 : i64
  }
  func.func @failures_stay(%arg0: i64) -> i64 {
    %c0_i64 = arith.constant 0 : i64
    %0 = calc.div %c0_i64, %c0_i64
    %1 = calc.new %arg0
    return %arg0 : i64
  }
}

