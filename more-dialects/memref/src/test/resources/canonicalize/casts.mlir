func.func @f(%m: memref<4xf32>, %i: index, %j: index, %n: index) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.load %0[%i] : memref<?xf32>
  memref.store %1, %0[%j] : memref<?xf32>
  %2 = memref.atomic_rmw addf %1, %0[%i] : (f32, memref<?xf32>) -> f32
  memref.prefetch %0[%i], read, locality<1>, data : memref<?xf32>
  memref.dma_start %0[%i], %0[%j], %n, %0[%n] : memref<?xf32>, memref<?xf32>, memref<?xf32>
  memref.dma_wait %0[%n], %n : memref<?xf32>
  memref.dealloc %0 : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %back = memref.cast %0 : memref<?xf32> to memref<4xf32>
  %contradiction = memref.cast %0 : memref<?xf32> to memref<5xf32>
  %1 = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %2 = memref.memory_space_cast %1 : memref<4xf32, 1> to memref<4xf32>
  "test.use"(%back, %contradiction, %2) : (memref<4xf32>, memref<5xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<?xf32>, %none: memref<0xf32>) {
  memref.copy %a, %a : memref<4xf32> to memref<4xf32>
  memref.copy %b, %none : memref<?xf32> to memref<0xf32>
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  memref.copy %0, %b : memref<?xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<64xi8>, %i: index, %n: index) {
  %c2 = arith.constant 2 : index
  %0 = memref.cast %m : memref<64xi8> to memref<?xi8>
  %1 = memref.view %0[%i][%c2, %n] : memref<?xi8> to memref<?x?xf32>
  "test.use"(%1) : (memref<?x?xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  %c2 = arith.constant 2 : index
  %front = memref.subview %m[0] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1]>>
  %0 = memref.reinterpret_cast %front to offset: [%c2], sizes: [%c2], strides: [%n] : memref<4xf32, strided<[1]>> to memref<?xf32, strided<[?], offset: ?>>
  "test.use"(%0) : (memref<?xf32, strided<[?], offset: ?>>) -> ()
  return
}
