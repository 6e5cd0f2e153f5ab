func.func @f(%m: memref<8x8xf32>) {
  %c2 = arith.constant 2 : index
  %0 = memref.subview %m[%c2, %c2] [1, %c2] [1, %c2] : memref<8x8xf32> to memref<?xf32, strided<[?], offset: ?>>
  %outside = memref.subview %m[%c2, 0] [8, 8] [1, 1] : memref<8x8xf32> to memref<8x8xf32, strided<[8, 1], offset: ?>>
  "test.use"(%0, %outside) : (memref<?xf32, strided<[?], offset: ?>>, memref<8x8xf32, strided<[8, 1], offset: ?>>) -> ()
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  %same = memref.subview %m[0] [8] [1] : memref<8xf32> to memref<8xf32>
  %whole = memref.subview %m[0] [8] [1] : memref<8xf32> to memref<8xf32, strided<[1]>>
  %0 = memref.cast %m : memref<8xf32> to memref<?xf32, strided<[?]>>
  %part = memref.subview %0[1] [2] [1] : memref<?xf32, strided<[?]>> to memref<2xf32, strided<[?], offset: ?>>
  "test.use"(%same, %whole, %part) : (memref<8xf32>, memref<8xf32, strided<[1]>>, memref<2xf32, strided<[?], offset: ?>>) -> ()
  return
}

// -----

func.func @f(%m: memref<2x3x4xf32>) {
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
  %flat = memref.collapse_shape %0 [[0, 1]] : memref<6x4xf32> into memref<24xf32>
  %back = memref.expand_shape %0 [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32> into memref<2x3x4xf32>
  %regrouped = memref.expand_shape %flat [[0, 1]] output_shape [2, 12] : memref<24xf32> into memref<2x12xf32>
  "test.use"(%flat, %back, %regrouped) : (memref<24xf32>, memref<2x3x4xf32>, memref<2x12xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index) {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [%n, 4] : memref<?xf32> into memref<?x4xf32>
  %finer = memref.expand_shape %0 [[0], [1, 2]] output_shape [%n, 2, 2] : memref<?x4xf32> into memref<?x2x2xf32>
  %back = memref.collapse_shape %0 [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  "test.use"(%finer, %back) : (memref<?x2x2xf32>, memref<?xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<?x?xf32>, %i: index, %j: index) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %other = memref.expand_shape %0 [[0, 1]] output_shape [%i, %j] : memref<?xf32> into memref<?x?xf32>
  "test.use"(%other) : (memref<?x?xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.cast %m : memref<2x3xf32> to memref<?x3xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<?x3xf32> into memref<?xf32>
  "test.use"(%1) : (memref<?xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  %0 = memref.transpose %m (a, b) -> (b, a) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  %1 = memref.transpose %0 (a, b) -> (b, a) : memref<3x2xf32, strided<[1, 3]>> to memref<2x3xf32>
  "test.use"(%1) : (memref<2x3xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<6x?xf32>, %i: index, %j: index, %n: index) {
  %c2 = arith.constant 2 : index
  %0 = memref.cast %m : memref<6x?xf32> to memref<?x?xf32>
  %known = memref.expand_shape %0 [[0, 1], [2, 3]] output_shape [3, %c2, %c2, 4] : memref<?x?xf32> into memref<3x?x?x4xf32>
  %open = memref.expand_shape %0 [[0, 1], [2]] output_shape [%i, %j, %n] : memref<?x?xf32> into memref<?x?x?xf32>
  %contradiction = memref.expand_shape %0 [[0, 1], [2]] output_shape [4, %c2, %n] : memref<?x?xf32> into memref<4x?x?xf32>
  "test.use"(%known, %open, %contradiction) : (memref<3x?x?x4xf32>, memref<?x?x?xf32>, memref<4x?x?xf32>) -> ()
  return
}

// -----

// The merged size would overflow, so the cast stays.
func.func @f(%m: memref<9223372036854775807x6xf32>) {
  %0 = memref.cast %m : memref<9223372036854775807x6xf32> to memref<?x6xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<?x6xf32> into memref<?xf32>
  "test.use"(%1) : (memref<?xf32>) -> ()
  return
}
