module {
  func.func private @forever(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = call @forever(%0) : (i32) -> i32
    return %1 : i32
  }
  func.func @caller(%arg0: i32) -> i32 {
    %0 = call @forever(%arg0) : (i32) -> i32
    return %0 : i32
  }
}

// -----
module {
  func.func @ping() {
    call @pong() : () -> ()
    return
  }
  func.func private @pong() {
    call @ping() : () -> ()
    return
  }
}

// -----
module {
  func.func @again() {
    call @again() : () -> ()
    return
  }
}

