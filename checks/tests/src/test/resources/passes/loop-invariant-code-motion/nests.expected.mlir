module {
  func.func @levels(%arg0: index, %arg1: memref<index>) {
    %c1 = arith.constant 1 : index
    %0 = arith.addi %arg0, %arg0 : index
    %1 = arith.muli %0, %arg0 : index
    %2 = scf.for %arg2 = %c1 to %arg0 step %c1 iter_args(%arg3 = %0) -> (index) {
      %4 = arith.addi %arg3, %1 : index
      scf.yield %4 : index
    }
    %3 = arith.muli %2, %2 : index
    scf.for %arg2 = %c1 to %arg0 step %c1 {
      %4 = arith.subi %arg2, %arg0 : index
      %5 = arith.addi %3, %arg2 : index
      scf.for %arg3 = %c1 to %arg0 step %c1 {
        %6 = arith.addi %5, %arg3 : index
        memref.store %6, %arg1[] : memref<index>
      }
    }
    return
  }
}

