module {
  func.func @f(%arg0: index) {
    %c-1 = arith.constant -1 : index
    %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<4x?xf32>
    %cast = memref.cast %alloc : memref<4x?xf32> to memref<?x?xf32>
    %alloca = memref.alloca() : memref<4xf32>
    %cast_0 = memref.cast %alloca : memref<4xf32> to memref<?xf32>
    %alloc_1 = memref.alloc(%c-1) : memref<?xf32>
    "test.use"(%cast, %cast_0, %alloc_1) : (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<memref<f32>>, %arg1: f32) {
    %alloc = memref.alloc() : memref<f32>
    memref.store %alloc, %arg0[] : memref<memref<f32>>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<4xf32>) {
    memref.dealloc %arg0 : memref<4xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<f32>) {
    %0 = memref.load %arg0[] : memref<f32>
    memref.alloca_scope  {
      %alloca = memref.alloca() : memref<f32>
      "test.use"(%alloca, %0) : (memref<f32>, f32) -> ()
    }
    memref.alloca_scope  {
      %alloca = memref.alloca() : memref<i8>
      "test.use"(%alloca) : (memref<i8>) -> ()
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: f32) {
    %alloca = memref.alloca() : memref<f32>
    scf.if %arg0 {
      memref.alloca_scope  {
        memref.store %arg2, %alloca[] : memref<f32>
        %0 = memref.load %alloca[] : memref<f32>
        %alloca_0 = memref.alloca(%arg1) : memref<?xf32>
        "test.use"(%0, %alloca_0) : (f32, memref<?xf32>) -> ()
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    scf.for %arg3 = %arg0 to %arg1 step %arg2 {
      memref.alloca_scope  {
        %alloca = memref.alloca() : memref<f32>
        "test.use"(%alloca) : (memref<f32>) -> ()
      }
    }
    return
  }
}

