module {
  func.func @constants() -> !calc.number {
    %0 = calc.constant <5.000000e+00, 4.000000e+00>
    return %0 : !calc.number
  }
  func.func @conjugates(%arg0: !calc.number) -> (!calc.number, f32) {
    %0 = calc.real %arg0
    return %arg0, %0 : !calc.number, f32
  }
  func.func @unused_loop(%arg0: f32, %arg1: !calc.number) {
    return
  }
}

