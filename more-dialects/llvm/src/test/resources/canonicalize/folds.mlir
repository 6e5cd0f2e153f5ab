// CHECK: %[[X:.*]] = llvm.mlir.constant(-56 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(100 : i8) : i8
  %b = llvm.mlir.constant(100 : i8) : i8
  %0 = llvm.add %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(-1 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(1 : i8) : i8
  %b = llvm.mlir.constant(2 : i8) : i8
  %0 = llvm.sub %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(16 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(16 : i8) : i8
  %b = llvm.mlir.constant(17 : i8) : i8
  %0 = llvm.mul %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(-3 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(-7 : i8) : i8
  %b = llvm.mlir.constant(2 : i8) : i8
  %0 = llvm.sdiv %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(124 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(-7 : i8) : i8
  %b = llvm.mlir.constant(2 : i8) : i8
  %0 = llvm.udiv %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(-1 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(-7 : i8) : i8
  %b = llvm.mlir.constant(2 : i8) : i8
  %0 = llvm.srem %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(1 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(-7 : i8) : i8
  %b = llvm.mlir.constant(2 : i8) : i8
  %0 = llvm.urem %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(2 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(6 : i8) : i8
  %b = llvm.mlir.constant(3 : i8) : i8
  %0 = llvm.and %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(7 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(6 : i8) : i8
  %b = llvm.mlir.constant(3 : i8) : i8
  %0 = llvm.or %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(5 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(6 : i8) : i8
  %b = llvm.mlir.constant(3 : i8) : i8
  %0 = llvm.xor %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(-128 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(3 : i8) : i8
  %b = llvm.mlir.constant(7 : i8) : i8
  %0 = llvm.shl %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(124 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(-8 : i8) : i8
  %b = llvm.mlir.constant(1 : i8) : i8
  %0 = llvm.lshr %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(-4 : i8)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(-8 : i8) : i8
  %b = llvm.mlir.constant(1 : i8) : i8
  %0 = llvm.ashr %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: llvm.sdiv
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(-128 : i8) : i8
  %b = llvm.mlir.constant(-1 : i8) : i8
  %0 = llvm.sdiv %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: llvm.urem
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(1 : i8) : i8
  %b = llvm.mlir.constant(0 : i8) : i8
  %0 = llvm.urem %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: llvm.shl
llvm.func @f() -> i8 {
  %a = llvm.mlir.constant(1 : i8) : i8
  %b = llvm.mlir.constant(8 : i8) : i8
  %0 = llvm.shl %a, %b : i8
  llvm.return %0 : i8
}

// -----

// CHECK: %[[X:.*]] = llvm.mlir.constant(255 : i32)
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @casts() -> i32 {
  %wide = llvm.mlir.constant(511 : index) : i64
  %byte = llvm.trunc %wide : i64 to i8
  %signed = llvm.sext %byte : i8 to i32
  %unsigned = llvm.zext %byte : i8 to i32
  %less = llvm.icmp "ult" %signed, %unsigned : i32
  %0 = llvm.select %less, %signed, %unsigned : i1, i32
  llvm.return %0 : i32
}

// -----

// The address of an erased block is still not null.
// CHECK: %[[ONE:.*]] = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: llvm.inttoptr %[[ONE]]
llvm.func @labels() -> !llvm.ptr {
  %0 = llvm.blockaddress <function = @labels, tag = <id = 0>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
^label:
  llvm.blocktag <id = 0>
  llvm.unreachable
}
