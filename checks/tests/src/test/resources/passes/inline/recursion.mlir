// A function that calls itself is not inlined, but what it calls is.
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func private @forever(%x: i32) -> i32 {
  %0 = call @square(%x) : (i32) -> i32
  %1 = call @forever(%0) : (i32) -> i32
  return %1 : i32
}
func.func @caller(%x: i32) -> i32 {
  %0 = call @forever(%x) : (i32) -> i32
  return %0 : i32
}

// -----
func.func @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}

// -----
// This recursion shows only once an indirect call has become direct.
func.func private @apply(%f: () -> ()) {
  call_indirect %f() : () -> ()
  return
}
func.func @again() {
  %f = constant @again : () -> ()
  call @apply(%f) : (() -> ()) -> ()
  return
}
