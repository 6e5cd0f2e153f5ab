// Inlined code is simplified. A private callee goes, and a public one stays.
func.func private @double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func @quadruple(%x: i32) -> i32 {
  %0 = call @double(%x) : (i32) -> i32
  %1 = call @double(%0) : (i32) -> i32
  return %1 : i32
}
func.func @twelve() -> i32 {
  %three = arith.constant 3 : i32
  %0 = call @quadruple(%three) : (i32) -> i32
  return %0 : i32
}

// -----
// A body of several blocks splits the caller's block, which the region of scf.if cannot take.
func.func private @pick(%c: i1) -> i32 {
  cf.cond_br %c, ^yes, ^no
^yes:
  %0 = func.call @first() : () -> i32
  return %0 : i32
^no:
  %1 = func.call @second() : () -> i32
  return %1 : i32
}
func.func private @first() -> i32
func.func private @second() -> i32
func.func @caller(%c: i1, %d: i1) -> i32 {
  scf.if %d {
    %unused = func.call @pick(%c) : (i1) -> i32
  }
  %0 = call @pick(%c) : (i1) -> i32
  %1 = arith.muli %0, %0 : i32
  return %1 : i32
}

// -----
// An indirect call that inlining makes direct is inlined in turn.
func.func private @apply(%f: (i32) -> i32, %x: i32) -> i32 {
  %0 = call_indirect %f(%x) : (i32) -> i32
  return %0 : i32
}
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func @caller(%x: i32) -> i32 {
  %f = constant @square : (i32) -> i32
  %0 = call @apply(%f, %x) : ((i32) -> i32, i32) -> i32
  return %0 : i32
}

// -----
// A function whose address is taken outlives its only call.
func.func private @nothing() { return }
func.func @caller() -> (() -> ()) {
  call @nothing() : () -> ()
  %f = constant @nothing : () -> ()
  return %f : () -> ()
}

// -----
// Either side can refuse, and an unknown op may be tied to its function.
func.func private @refuses() attributes {no_inline} { return }
func.func private @willing() { return }
func.func private @unknown() {
  "x.op"() : () -> ()
  return
}
func.func @caller() {
  call @refuses() : () -> ()
  call @willing() {no_inline} : () -> ()
  call @unknown() : () -> ()
  return
}

// -----
// Stack memory that the callee frees on each return must not pile up in the caller's loop.
func.func private @sink(memref<1024xi32>)
func.func private @scratch() {
  %0 = memref.alloca() : memref<1024xi32>
  call @sink(%0) : (memref<1024xi32>) -> ()
  return
}
func.func @caller(%from: index, %n: index) {
  scf.for %i = %from to %n step %n {
    func.call @scratch() : () -> ()
  }
  return
}

// -----
// In the inner table, the same name is another function.
func.func private @f() { return }
module @inner {
  func.func private @f()
  func.func @caller() {
    call @f() : () -> ()
    return
  }
}
