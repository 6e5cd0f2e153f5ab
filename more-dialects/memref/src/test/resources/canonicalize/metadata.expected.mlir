module {
  func.func @f(%arg0: memref<4x?xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %dim = memref.dim %arg0, %c1 : memref<4x?xf32>
    %dim_0 = memref.dim %arg0, %c2 : memref<4x?xf32>
    "test.use"(%c4, %dim, %dim_0, %arg2, %arg3, %c2) : (index, index, index, index, index, index) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<2xi32>, %arg2: i32) {
    %c1 = arith.constant 1 : index
    %0 = memref.load %arg1[%c1] : memref<2xi32>
    %1 = arith.index_cast %0 : i32 to index
    memref.store %arg2, %arg1[%c1] : memref<2xi32>
    "test.use"(%1) : (index) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<?xf32, strided<[2], offset: ?>>) {
    %c2 = arith.constant 2 : index
    %cast = memref.cast %arg0 : memref<?xf32, strided<[2], offset: ?>> to memref<?xf32, strided<[?], offset: ?>>
    "test.use"(%cast, %c2) : (memref<?xf32, strided<[?], offset: ?>>, index) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<4xf32>) {
    %assume_align = memref.assume_alignment %arg0, 16 : memref<4xf32>
    %assume_align_0 = memref.assume_alignment %assume_align, 32 : memref<4xf32>
    "test.use"(%assume_align_0) : (memref<4xf32>) -> ()
    return
  }
}

