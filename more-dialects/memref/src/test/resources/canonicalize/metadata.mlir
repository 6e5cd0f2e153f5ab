func.func @f(%m: memref<4x?xf32>, %i: index, %j: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %static = memref.dim %m, %c0 : memref<4x?xf32>
  %unknown = memref.dim %m, %c1 : memref<4x?xf32>
  %beyond = memref.dim %m, %c2 : memref<4x?xf32>
  %0 = memref.alloc(%i, %j) : memref<?x?xf32>
  %allocated = memref.dim %0, %c1 : memref<?x?xf32>
  %1 = memref.subview %m[0, 0] [1, %n] [1, 1] : memref<4x?xf32> to memref<?xf32, strided<[1]>>
  %viewed = memref.dim %1, %c0 : memref<?xf32, strided<[1]>>
  %rank = memref.rank %m : memref<4x?xf32>
  "test.use"(%static, %unknown, %beyond, %allocated, %viewed, %rank) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%m: memref<?xf32>, %shape: memref<2xi32>, %k: i32) {
  %c1 = arith.constant 1 : index
  %0 = memref.reshape %m(%shape) : (memref<?xf32>, memref<2xi32>) -> memref<?x?xf32>
  memref.store %k, %shape[%c1] : memref<2xi32>
  %1 = memref.dim %0, %c1 : memref<?x?xf32>
  "test.use"(%1) : (index) -> ()
  return
}

// -----

func.func @f(%m: memref<?xf32, strided<[2], offset: ?>>) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xf32, strided<[2], offset: ?>> -> memref<f32>, index, index, index
  %0 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [%stride] : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  "test.use"(%0, %stride) : (memref<?xf32, strided<[?], offset: ?>>, index) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.assume_alignment %m, 16 : memref<4xf32>
  %1 = memref.assume_alignment %0, 16 : memref<4xf32>
  %2 = memref.assume_alignment %1, 32 : memref<4xf32>
  "test.use"(%2) : (memref<4xf32>) -> ()
  return
}
