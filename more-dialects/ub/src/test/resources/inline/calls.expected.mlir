module {
  func.func @caller() -> i32 {
    %0 = ub.poison : i32
    return %0 : i32
  }
}

// -----
module {
  func.func private @never() -> i32 {
    ub.unreachable
  }
  func.func @caller() -> i32 {
    %0 = call @never() : () -> i32
    return %0 : i32
  }
}

