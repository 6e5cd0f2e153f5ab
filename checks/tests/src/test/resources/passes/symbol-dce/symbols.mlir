// What a public symbol reaches stays. A cycle that nothing reaches goes.
func.func @public() {
  call @called() : () -> ()
  %0 = memref.get_global @read : memref<i32>
  return
}
func.func private @called() {
  call @declared() : () -> ()
  return
}
func.func private @declared()
func.func private @unused()
memref.global "private" @read : memref<i32> = dense<1>
memref.global "private" @unread : memref<i32> = dense<2>
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}

// -----
// A reference counts at any depth of an attribute, and keeps the tables on its way.
"x.op"() {deep = [{key = @outer::@inner}]} : () -> ()
module @outer attributes {sym_visibility = "private"} {
  func.func nested @inner()
  func.func nested @unused()
}
module @unreached attributes {sym_visibility = "private"} {
  func.func @public() { return }
}

// -----
// The text of an unknown dialect, and an unknown op's regions, may name symbols.
"x.op"() ({
  "x.inner"() {callee = @in_region} : () -> ()
}) {text = #x.attribute<@in_text>} : () -> ()
func.func private @in_region()
func.func private @in_text()
func.func private @unused()
