// result: 42
// prints: the list adds up to 42
module {
  llvm.mlir.global private unnamed_addr constant @format("the list adds up to %d\0A\00") {addr_space = 0 : i32}
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @malloc(i64) -> !llvm.ptr
  llvm.func internal @push(%arg0: !llvm.ptr, %arg1: i32) -> !llvm.ptr {
    %0 = llvm.mlir.constant(16 : i64) : i64
    %1 = llvm.call @malloc(%0) : (i64) -> !llvm.ptr
    %2 = llvm.getelementptr inbounds %1[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"node", (i32, ptr)>
    llvm.store %arg1, %2 : i32, !llvm.ptr
    %3 = llvm.getelementptr inbounds %1[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"node", (i32, ptr)>
    llvm.store %arg0, %3 : !llvm.ptr, !llvm.ptr
    llvm.return %1 : !llvm.ptr
  }
  llvm.func @sum(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %2 = llvm.mlir.constant(0 : i32) : i32
    llvm.store %2, %1 : i32, !llvm.ptr
    llvm.br ^bb1(%arg0 : !llvm.ptr)
  ^bb1(%3: !llvm.ptr):  // 2 preds: ^bb0, ^bb2
    %4 = llvm.mlir.zero : !llvm.ptr
    %5 = llvm.icmp "eq" %3, %4 : !llvm.ptr
    llvm.cond_br %5, ^bb3, ^bb2
  ^bb2:  // pred: ^bb1
    %6 = llvm.getelementptr inbounds %3[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"node", (i32, ptr)>
    %7 = llvm.load %6 : !llvm.ptr -> i32
    %8 = llvm.load %1 : !llvm.ptr -> i32
    %9 = llvm.add %8, %7 : i32
    llvm.store %9, %1 : i32, !llvm.ptr
    %10 = llvm.getelementptr inbounds %3[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"node", (i32, ptr)>
    %11 = llvm.load %10 : !llvm.ptr -> !llvm.ptr
    llvm.br ^bb1(%11 : !llvm.ptr)
  ^bb3:  // pred: ^bb1
    %12 = llvm.load %1 : !llvm.ptr -> i32
    llvm.return %12 : i32
  }
  llvm.func @main() -> i32 {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.mlir.constant(3 : i32) : i32
    %2 = llvm.call @push(%0, %1) : (!llvm.ptr, i32) -> !llvm.ptr
    %3 = llvm.mlir.constant(9 : i32) : i32
    %4 = llvm.call @push(%2, %3) : (!llvm.ptr, i32) -> !llvm.ptr
    %5 = llvm.mlir.constant(30 : i32) : i32
    %6 = llvm.call @push(%4, %5) : (!llvm.ptr, i32) -> !llvm.ptr
    %7 = llvm.call @sum(%6) : (!llvm.ptr) -> i32
    %8 = llvm.mlir.addressof @format : !llvm.ptr
    %9 = llvm.call @printf(%8, %7) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.return %7 : i32
  }
}

