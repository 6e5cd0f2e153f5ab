module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %0 = memref.load %arg0[%arg1] : memref<4xf32>
    memref.store %0, %arg0[%arg2] : memref<4xf32>
    %1 = memref.atomic_rmw addf %0, %arg0[%arg1] : (f32, memref<4xf32>) -> f32
    memref.prefetch %arg0[%arg1], read, locality<1>, data : memref<4xf32>
    memref.dma_start %arg0[%arg1], %arg0[%arg2], %arg3, %arg0[%arg3] : memref<4xf32>, memref<4xf32>, memref<4xf32>
    memref.dma_wait %arg0[%arg3], %arg3 : memref<4xf32>
    memref.dealloc %arg0 : memref<4xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<4xf32>) {
    %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
    %cast_0 = memref.cast %cast : memref<?xf32> to memref<5xf32>
    "test.use"(%arg0, %cast_0, %arg0) : (memref<4xf32>, memref<5xf32>, memref<4xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<?xf32>, %arg2: memref<0xf32>) {
    memref.copy %arg0, %arg1 : memref<4xf32> to memref<?xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<64xi8>, %arg1: index, %arg2: index) {
    %view = memref.view %arg0[%arg1][%arg2] : memref<64xi8> to memref<2x?xf32>
    %cast = memref.cast %view : memref<2x?xf32> to memref<?x?xf32>
    "test.use"(%cast) : (memref<?x?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<8xf32>, %arg1: index) {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [2], sizes: [2], strides: [%arg1] : memref<8xf32> to memref<2xf32, strided<[?], offset: 2>>
    %cast = memref.cast %reinterpret_cast : memref<2xf32, strided<[?], offset: 2>> to memref<?xf32, strided<[?], offset: ?>>
    "test.use"(%cast) : (memref<?xf32, strided<[?], offset: ?>>) -> ()
    return
  }
}

