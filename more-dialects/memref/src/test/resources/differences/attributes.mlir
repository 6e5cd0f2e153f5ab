// MLIR prints the attributes of these two ops, but cannot read them back.
func.func @f(%m: memref<f32>, %n: index) {
  memref.prefetch %m[], read, locality<1>, data {test.note} : memref<f32>
  memref.dma_start %m[], %m[], %n, %m[] {test.note} : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

// MLIR leaves this terminator out, and its attributes with it.
func.func @f() {
  memref.alloca_scope {
    memref.alloca_scope.return {test.note}
  }
  return
}
