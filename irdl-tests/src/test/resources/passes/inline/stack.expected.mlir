module {
  func.func private @scratch(%arg0: memref<f32>) {
    %alloca = memref.alloca() : memref<f32>
    memref.copy %alloca, %arg0 : memref<f32> to memref<f32>
    return
  }
  func.func @f(%arg0: memref<f32>, %arg1: index, %arg2: index) {
    call @scratch(%arg0) : (memref<f32>) -> ()
    scf.for %arg3 = %arg1 to %arg2 step %arg1 {
      func.call @scratch(%arg0) : (memref<f32>) -> ()
    }
    return
  }
}

