// CHECK-LABEL: @merged
// CHECK: %[[X:.*]] = llvm.load
// CHECK-NEXT: %[[Y:.*]] = llvm.sdiv %[[X]], %[[X]]
// CHECK-NEXT: %[[Z:.*]] = llvm.add %[[Y]], %[[Y]] :
// CHECK-NEXT: %[[W:.*]] = llvm.add %[[Y]], %[[Y]] overflow<nsw>
// CHECK-NEXT: llvm.xor %[[Z]], %[[W]]
llvm.func @merged(%p: !llvm.ptr) -> i32 {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load %p : !llvm.ptr -> i32
  %2 = llvm.sdiv %0, %1 : i32
  %3 = llvm.sdiv %1, %0 : i32
  %4 = llvm.add %2, %3 : i32
  %5 = llvm.add %2, %3 overflow<nsw> : i32
  %6 = llvm.xor %4, %5 : i32
  llvm.return %6 : i32
}

// -----

// CHECK-LABEL: @kept
// CHECK-COUNT-9: llvm.load
llvm.func @use(...)
llvm.func @kept(%p: !llvm.ptr, %q: !llvm.ptr, %byte: i8, %n: i64) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %q : !llvm.ptr -> i32
  %2 = llvm.load volatile %q : !llvm.ptr -> i32
  %3 = llvm.load %p : !llvm.ptr -> i32
  %4 = llvm.load %q atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %5 = llvm.load %p : !llvm.ptr -> i32
  llvm.inline_asm "incl $0", "=*m" %p : (!llvm.ptr) -> ()
  %6 = llvm.load %p : !llvm.ptr -> i32
  "llvm.intr.memset"(%q, %byte, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %7 = llvm.load %p : !llvm.ptr -> i32
  llvm.fence acquire
  %8 = llvm.load %p : !llvm.ptr -> i32
  llvm.call @use(%0, %3, %5, %6, %7, %8) vararg(!llvm.func<void (...)>) : (i32, i32, i32, i32, i32, i32) -> ()
  llvm.return
}
