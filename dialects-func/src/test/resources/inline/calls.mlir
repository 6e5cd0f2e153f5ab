// A body takes the place of each call, direct or not.
func.func private @swap(%a: i8, %b: i8) -> (i8, i8) {
  call @log(%a) : (i8) -> ()
  return %b, %a : i8, i8
}
func.func @f(%x: i8, %y: i8) -> (i8, i8) {
  %0:2 = call @swap(%x, %y) : (i8, i8) -> (i8, i8)
  %swap = constant @swap : (i8, i8) -> (i8, i8)
  %1:2 = call_indirect %swap(%0#0, %y) : (i8, i8) -> (i8, i8)
  return %1#0, %0#1 : i8, i8
}
func.func private @log(i8)

// -----

// Either side can forbid inlining, and recursion stays.
func.func private @kept() attributes {no_inline} {
  return
}
func.func private @small() {
  return
}
func.func private @again() {
  call @again() : () -> ()
  return
}
func.func @f() {
  call @kept() : () -> ()
  call @small() {no_inline} : () -> ()
  call @small() : () -> ()
  call @again() : () -> ()
  return
}
