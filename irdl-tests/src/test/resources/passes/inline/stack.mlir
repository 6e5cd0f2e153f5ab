func.func private @scratch(%out: memref<f32>) {
  %0 = memref.alloca() : memref<f32>
  memref.copy %0, %out : memref<f32> to memref<f32>
  return
}
func.func @f(%m: memref<f32>, %n: index, %end: index) {
  call @scratch(%m) : (memref<f32>) -> ()
  scf.for %i = %n to %end step %n {
    func.call @scratch(%m) : (memref<f32>) -> ()
  }
  return
}
