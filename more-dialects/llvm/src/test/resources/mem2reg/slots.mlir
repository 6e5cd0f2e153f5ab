// CHECK-LABEL: @count
// CHECK-NOT: llvm.alloca
// CHECK: llvm.mlir.undef : i32
// CHECK: ^bb2(%[[X:[0-9]+]]: i32):
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @count(%c: i1, %x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.cond_br %c, ^set, ^done
^set:
  llvm.store %x, %slot : i32, !llvm.ptr
  llvm.br ^done
^done:
  %0 = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %0 : i32
}

// -----

// CHECK-LABEL: @kept
// CHECK-COUNT-6: llvm.alloca
llvm.func @kept(%x: i32, %n: i32, %out: !llvm.ptr) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %volatile = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store volatile %x, %volatile : i32, !llvm.ptr
  %atomic = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %atomic atomic release {alignment = 4 : i64} : i32, !llvm.ptr
  %many = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %many : i32, !llvm.ptr
  %escapes = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %escapes, %out : !llvm.ptr, !llvm.ptr
  %itself = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %itself, %itself : !llvm.ptr, !llvm.ptr
  %punned = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %punned : i32, !llvm.ptr
  %0 = llvm.load %punned : !llvm.ptr -> i8
  llvm.return %0 : i8
}

// -----

// A landing pad stays the first op of its block.
// CHECK-LABEL: @unwinds
// CHECK-NOT: llvm.alloca
// CHECK: ^bb3(%[[X:[0-9]+]]: i32):
// CHECK-NEXT: llvm.landingpad
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @g()
llvm.func @unwinds(%x: i32) -> i32 attributes {personality = @g} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.invoke @g() to ^again unwind ^pad : () -> ()
^again:
  llvm.store %x, %slot : i32, !llvm.ptr
  llvm.invoke @g() to ^done unwind ^pad : () -> ()
^done:
  llvm.return %one : i32
^pad:
  %0 = llvm.landingpad cleanup : i64
  %1 = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %1 : i32
}
