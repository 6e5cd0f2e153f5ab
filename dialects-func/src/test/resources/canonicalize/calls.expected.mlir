module {
  func.func private @g(i8) -> i8
  func.func @f(%arg0: i8, %arg1: (i8) -> i8) -> i8 {
    %0 = call @g(%arg0) {arg_attrs = [{my.signed}]} : (i8) -> i8
    %1 = call_indirect %arg1(%0) : (i8) -> i8
    return %1 : i8
  }
}

// -----
module {
  func.func private @g() -> i8
  func.func @f() -> (() -> i8, () -> i8) {
    %f = constant @g : () -> i8
    %0 = call @g() : () -> i8
    return %f, %f : () -> i8, () -> i8
  }
}

