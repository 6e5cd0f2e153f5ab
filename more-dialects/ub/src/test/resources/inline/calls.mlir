func.func private @undefined() -> i32 {
  %0 = ub.poison : i32
  return %0 : i32
}
func.func @caller() -> i32 {
  %0 = call @undefined() : () -> i32
  return %0 : i32
}

// -----

// This call stays, since the caller's block cannot end in the middle.
func.func private @never() -> i32 {
  ub.unreachable
}
func.func @caller() -> i32 {
  %0 = call @never() : () -> i32
  return %0 : i32
}
