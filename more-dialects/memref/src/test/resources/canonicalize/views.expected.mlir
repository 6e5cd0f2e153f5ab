module {
  func.func @f(%arg0: memref<8x8xf32>) {
    %c2 = arith.constant 2 : index
    %subview = memref.subview %arg0[2, 2] [1, 2] [1, 2] : memref<8x8xf32> to memref<2xf32, strided<[2], offset: 18>>
    %cast = memref.cast %subview : memref<2xf32, strided<[2], offset: 18>> to memref<?xf32, strided<[?], offset: ?>>
    %subview_0 = memref.subview %arg0[%c2, 0] [8, 8] [1, 1] : memref<8x8xf32> to memref<8x8xf32, strided<[8, 1], offset: ?>>
    "test.use"(%cast, %subview_0) : (memref<?xf32, strided<[?], offset: ?>>, memref<8x8xf32, strided<[8, 1], offset: ?>>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<8xf32>) {
    %cast = memref.cast %arg0 : memref<8xf32> to memref<8xf32, strided<[1]>>
    %subview = memref.subview %arg0[1] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: 1>>
    %cast_0 = memref.cast %subview : memref<2xf32, strided<[1], offset: 1>> to memref<2xf32, strided<[?], offset: ?>>
    "test.use"(%arg0, %cast, %cast_0) : (memref<8xf32>, memref<8xf32, strided<[1]>>, memref<2xf32, strided<[?], offset: ?>>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<2x3x4xf32>) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
    %collapse_shape_0 = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<2x3x4xf32> into memref<2x12xf32>
    "test.use"(%collapse_shape, %arg0, %collapse_shape_0) : (memref<24xf32>, memref<2x3x4xf32>, memref<2x12xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: index) {
    %expand_shape = memref.expand_shape %arg0 [[0, 1, 2]] output_shape [%arg1, 2, 2] : memref<?xf32> into memref<?x2x2xf32>
    "test.use"(%expand_shape, %arg0) : (memref<?x2x2xf32>, memref<?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<?x?xf32> into memref<?xf32>
    %expand_shape = memref.expand_shape %collapse_shape [[0, 1]] output_shape [%arg1, %arg2] : memref<?xf32> into memref<?x?xf32>
    "test.use"(%expand_shape) : (memref<?x?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<2x3xf32>) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<2x3xf32> into memref<6xf32>
    %cast = memref.cast %collapse_shape : memref<6xf32> to memref<?xf32>
    "test.use"(%cast) : (memref<?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<2x3xf32>) {
    "test.use"(%arg0) : (memref<2x3xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<6x?xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %cast = memref.cast %arg0 : memref<6x?xf32> to memref<?x?xf32>
    %expand_shape = memref.expand_shape %arg0 [[0, 1], [2, 3]] output_shape [3, 2, 2, 4] : memref<6x?xf32> into memref<3x2x?x4xf32>
    %cast_0 = memref.cast %expand_shape : memref<3x2x?x4xf32> to memref<3x?x?x4xf32>
    %expand_shape_1 = memref.expand_shape %cast [[0, 1], [2]] output_shape [%arg1, %arg2, %arg3] : memref<?x?xf32> into memref<?x?x?xf32>
    %expand_shape_2 = memref.expand_shape %cast [[0, 1], [2]] output_shape [4, 2, %arg3] : memref<?x?xf32> into memref<4x?x?xf32>
    "test.use"(%cast_0, %expand_shape_1, %expand_shape_2) : (memref<3x?x?x4xf32>, memref<?x?x?xf32>, memref<4x?x?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<9223372036854775807x6xf32>) {
    %cast = memref.cast %arg0 : memref<9223372036854775807x6xf32> to memref<?x6xf32>
    %collapse_shape = memref.collapse_shape %cast [[0, 1]] : memref<?x6xf32> into memref<?xf32>
    "test.use"(%collapse_shape) : (memref<?xf32>) -> ()
    return
  }
}

