// CHECK: llvm.urem %{{.*}}, %[[SEVEN:.*]] : i32
// CHECK: ^bb1:
// CHECK-NEXT: llvm.urem
// CHECK-NEXT: llvm.srem
llvm.func @use(i32, i32, i32) -> i1
llvm.func @f(%x: i32, %y: i32) {
  %seven = llvm.mlir.constant(7 : i32) : i32
  %minus = llvm.mlir.constant(-1 : i32) : i32
  llvm.br ^loop
^loop:
  %0 = llvm.urem %x, %seven : i32
  %1 = llvm.urem %x, %y : i32
  %2 = llvm.srem %x, %minus : i32
  %3 = llvm.call @use(%0, %1, %2) : (i32, i32, i32) -> i1
  llvm.cond_br %3, ^loop, ^done
^done:
  llvm.return
}
