module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c3 = arith.constant 3 : index
    %0 = arith.muli %arg0, %c3 overflow<nsw> : index
    %1 = arith.addi %0, %arg1 : index
    %c-1 = arith.constant -1 : index
    %2 = arith.addi %1, %c-1 : index
    %c3_0 = arith.constant 3 : index
    %3 = arith.remsi %arg0, %c3_0 : index
    %c0 = arith.constant 0 : index
    %4 = arith.cmpi slt, %3, %c0 : index
    %5 = arith.addi %3, %c3_0 : index
    %6 = arith.select %4, %5, %3 : index
    %c0_1 = arith.constant 0 : index
    %c-1_2 = arith.constant -1 : index
    %7 = arith.cmpi slt, %arg0, %c0_1 : index
    %8 = arith.subi %c-1_2, %arg0 : index
    %9 = arith.select %7, %8, %arg0 : index
    %10 = arith.divsi %9, %arg1 : index
    %11 = arith.subi %c-1_2, %10 : index
    %12 = arith.select %7, %11, %10 : index
    %13 = arith.addi %6, %12 : index
    %c3_3 = arith.constant 3 : index
    %c0_4 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %14 = arith.cmpi sle, %arg0, %c0_4 : index
    %15 = arith.subi %c0_4, %arg0 : index
    %16 = arith.subi %arg0, %c1 : index
    %17 = arith.select %14, %15, %16 : index
    %18 = arith.divsi %17, %c3_3 : index
    %19 = arith.subi %c0_4, %18 : index
    %20 = arith.addi %18, %c1 : index
    %21 = arith.select %14, %19, %20 : index
    %c4 = arith.constant 4 : index
    %22 = arith.minsi %2, %13 : index
    %23 = arith.minsi %22, %c4 : index
    %24 = arith.maxsi %21, %23 : index
    return %24 : index
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: memref<?xf32>) {
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %0 = arith.muli %arg1, %c4_0 overflow<nsw, nuw> : index
    %c0 = arith.constant 0 : index
    %1 = arith.floordivsi %arg0, %0 : index
    %2 = arith.remsi %arg0, %0 : index
    %3 = arith.cmpi slt, %2, %c0 : index
    %4 = arith.addi %2, %0 overflow<nsw> : index
    %5 = arith.select %3, %4, %2 : index
    %6 = arith.divsi %5, %c4 : index
    %7 = arith.remsi %arg0, %c4 : index
    %8 = arith.cmpi slt, %7, %c0 : index
    %9 = arith.addi %7, %c4 overflow<nsw> : index
    %10 = arith.select %8, %9, %7 : index
    %c0_1 = arith.constant 0 : index
    %c4_2 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %arg4 = %c0_1 to %c4_2 step %c1 {
      %c3 = arith.constant 3 : index
      %c3_3 = arith.constant 3 : index
      %11 = arith.muli %arg1, %c3_3 overflow<nsw, nuw> : index
      %12 = arith.muli %arg4, %11 overflow<nsw> : index
      %13 = arith.muli %6, %c3 overflow<nsw> : index
      %14 = arith.addi %13, %10 overflow<nsw> : index
      %15 = arith.addi %14, %12 overflow<nsw> : index
      memref.store %arg2, %arg3[%15] : memref<?xf32>
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<?xf32>, %arg3: memref<?x8xf32>, %arg4: memref<1xi32>) {
    %c1 = arith.constant 1 : index
    %0 = arith.addi %arg0, %c1 : index
    %1 = memref.load %arg3[%0, %arg1] : memref<?x8xf32>
    %c0 = arith.constant 0 : index
    memref.store %1, %arg2[%c0] : memref<?xf32>
    %c2 = arith.constant 2 : index
    %2 = arith.muli %arg0, %c2 overflow<nsw> : index
    memref.prefetch %arg2[%2], write, locality<1>, data : memref<?xf32>
    %c1_0 = arith.constant 1 : index
    %3 = arith.addi %arg0, %c1_0 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    memref.dma_start %arg2[%arg0], %arg3[%3, %c0_1], %arg0, %arg4[%c0_2], %arg1, %arg1 : memref<?xf32>, memref<?x8xf32>, memref<1xi32>
    %c0_3 = arith.constant 0 : index
    memref.dma_wait %arg4[%c0_3], %arg0 : memref<1xi32>
    return
  }
}

