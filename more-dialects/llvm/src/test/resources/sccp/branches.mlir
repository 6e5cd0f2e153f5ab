// CHECK-LABEL: @decided
// CHECK: %[[X:[0-9]+]] = llvm.mlir.constant(14 : i32)
// CHECK: llvm.return %[[X]]
llvm.func @decided(%unknown: i32) -> i32 {
  %seven = llvm.mlir.constant(7 : i32) : i32
  %same = llvm.icmp "eq" %seven, %seven : i32
  llvm.cond_br %same, ^choose(%seven : i32), ^choose(%unknown : i32)
^choose(%x: i32):
  llvm.switch %x : i32, ^done(%unknown : i32) [1: ^done(%unknown : i32), 7: ^done(%x : i32)]
^done(%y: i32):
  %0 = llvm.add %x, %y : i32
  llvm.return %0 : i32
}

// -----

// A landing pad stays the first op of its block.
// CHECK: ^bb2(%{{[0-9]+}}: i32):
// CHECK-NEXT: llvm.landingpad
llvm.func @g()
llvm.func @unwinds() -> i32 attributes {personality = @g} {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.invoke @g() to ^done unwind ^pad(%one : i32) : () -> ()
^done:
  llvm.unreachable
^pad(%x: i32):
  %0 = llvm.landingpad cleanup : i64
  %1 = llvm.add %x, %x : i32
  llvm.return %1 : i32
}

// -----

// The callee writes to a copy, and the linker may choose another body.
// CHECK: llvm.store %{{[0-9]+}}, %arg0
// CHECK: %[[X:[0-9]+]] = llvm.call @replaceable
// CHECK-NEXT: llvm.return %[[X]]
llvm.mlir.global @g(1 : i32) : i32
llvm.func internal @clear(%p: !llvm.ptr {llvm.byval = i32}) attributes {sym_visibility = "private"} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  llvm.store %zero, %p : i32, !llvm.ptr
  llvm.return
}
llvm.func weak @replaceable() -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  llvm.return %zero : i32
}
llvm.func @caller() -> i32 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.call @clear(%0) : (!llvm.ptr) -> ()
  %1 = llvm.call @replaceable() : () -> i32
  llvm.return %1 : i32
}
