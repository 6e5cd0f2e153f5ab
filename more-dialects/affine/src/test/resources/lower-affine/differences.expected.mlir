module {
  func.func @f(%arg0: index, %arg1: memref<?xf32>) {
    %0 = "vector.load"(%arg1, %arg0) : (memref<?xf32>, index) -> vector<4xf32>
    %c0 = arith.constant 0 : index
    "vector.store"(%0, %arg1, %c0) : (vector<4xf32>, memref<?xf32>, index) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: memref<?xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg2) = (%c0) to (%c1) step (%c1) {
      %c0_0 = arith.constant 0 : index
      memref.store %arg0, %arg1[%c0_0] : memref<?xf32>
      scf.reduce 
    }
    return
  }
}

