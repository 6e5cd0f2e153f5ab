func.func @f(%m: memref<f32>, %x: f32) {
  %0 = memref.load %m[] : memref<f32>
  %again = memref.load %m[] : memref<f32>
  memref.store %x, %m[] : memref<f32>
  %stored = memref.load %m[] : memref<f32>
  %unused = memref.atomic_rmw addf %x, %m[] : (f32, memref<f32>) -> f32
  %updated = memref.load %m[] : memref<f32>
  "test.use"(%0, %again, %stored, %updated) : (f32, f32, f32, f32) -> ()
  return
}

// -----

func.func @f() {
  %0 = memref.alloc() : memref<f32>
  %1 = memref.alloc() : memref<f32>
  %unused = memref.alloca() : memref<f32>
  memref.prefetch %0[], read, locality<1>, data : memref<f32>
  memref.copy %0, %1 : memref<f32> to memref<f32>
  memref.dealloc %0 : memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>, %tag: memref<i32>, %n: index) {
  %during = memref.load %m[] : memref<f32>
  memref.dma_wait %tag[], %n : memref<i32>
  %after = memref.load %m[] : memref<f32>
  "test.use"(%during, %after) : (f32, f32) -> ()
  return
}

// -----

func.func @f(%m: memref<?xf32>, %shape: memref<1xindex>, %i: index, %n: index) {
  %0 = memref.reshape %m(%shape) : (memref<?xf32>, memref<1xindex>) -> memref<?xf32>
  memref.store %n, %shape[%i] : memref<1xindex>
  %1 = memref.reshape %m(%shape) : (memref<?xf32>, memref<1xindex>) -> memref<?xf32>
  "test.use"(%0, %1) : (memref<?xf32>, memref<?xf32>) -> ()
  return
}
