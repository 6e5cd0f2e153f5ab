module {
  func.func @f(%arg0: memref<f32>, %arg1: f32) {
    %0 = memref.load %arg0[] : memref<f32>
    memref.store %arg1, %arg0[] : memref<f32>
    %1 = memref.load %arg0[] : memref<f32>
    %2 = memref.atomic_rmw addf %arg1, %arg0[] : (f32, memref<f32>) -> f32
    %3 = memref.load %arg0[] : memref<f32>
    "test.use"(%0, %0, %1, %3) : (f32, f32, f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %alloc = memref.alloc() : memref<f32>
    %alloc_0 = memref.alloc() : memref<f32>
    memref.prefetch %alloc[], read, locality<1>, data : memref<f32>
    memref.copy %alloc, %alloc_0 : memref<f32> to memref<f32>
    memref.dealloc %alloc : memref<f32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<i32>, %arg2: index) {
    %0 = memref.load %arg0[] : memref<f32>
    memref.dma_wait %arg1[], %arg2 : memref<i32>
    %1 = memref.load %arg0[] : memref<f32>
    "test.use"(%0, %1) : (f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<1xindex>, %arg2: index, %arg3: index) {
    %reshape = memref.reshape %arg0(%arg1) : (memref<?xf32>, memref<1xindex>) -> memref<?xf32>
    memref.store %arg3, %arg1[%arg2] : memref<1xindex>
    %reshape_0 = memref.reshape %arg0(%arg1) : (memref<?xf32>, memref<1xindex>) -> memref<?xf32>
    "test.use"(%reshape, %reshape_0) : (memref<?xf32>, memref<?xf32>) -> ()
    return
  }
}

