func.func @f(%m: memref<6x?xf32>, %n: index) {
  %0 = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 3, %n, 4] : memref<6x?xf32> into memref<2x3x?x4xf32>
  %1 = memref.collapse_shape %0 [[0], [1, 2, 3]] : memref<2x3x?x4xf32> into memref<2x?xf32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.expand_shape %m [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
  %1 = memref.collapse_shape %0 [] : memref<1x1xf32> into memref<f32>
  return
}

// -----

func.func @f(%m: memref<6x4xf32, strided<[16, 2], offset: ?>>) {
  %0 = memref.expand_shape %m [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32, strided<[16, 2], offset: ?>> into memref<2x3x4xf32, strided<[48, 16, 2], offset: ?>>
  %1 = memref.collapse_shape %0 [[0, 1], [2]] : memref<2x3x4xf32, strided<[48, 16, 2], offset: ?>> into memref<6x4xf32, strided<[16, 2], offset: ?>>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %two: memref<2xi32>, %some: memref<?xindex>) {
  %0 = memref.reshape %m(%two) : (memref<?xf32>, memref<2xi32>) -> memref<?x4xf32>
  %1 = memref.reshape %m(%some) : (memref<?xf32>, memref<?xindex>) -> memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<2x?x4xf32>) {
  %0 = memref.transpose %m (a, b, c) -> (c, a, b) : memref<2x?x4xf32> to memref<4x2x?xf32, strided<[1, ?, 4]>>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  // expected-error @+1 {{to the shape [8]}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<6xf32> into memref<2x4xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  // expected-error @+1 {{is given the output shape [3, 2]}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [3, 2] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<6xf32>) {
  // expected-error @+1 {{count up from 0}}
  %0 = memref.expand_shape %m [[1, 0]] output_shape [2, 3] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{goes the wrong way}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [6] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[4, 1]>>) {
  // expected-error @+1 {{gaps between them}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32, strided<[1]>>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{must yield memref<6xf32>}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32> into memref<6xf32, 1>
  return
}

// -----

func.func @f(%m: memref<2x1xf32>) {
  // expected-error @+1 {{every size to be 1}}
  %0 = memref.collapse_shape %m [] : memref<2x1xf32> into memref<f32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %shape: memref<3xi32>) {
  // expected-error @+1 {{exactly 2 sizes}}
  %0 = memref.reshape %m(%shape) : (memref<?xf32>, memref<3xi32>) -> memref<?x?xf32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @+1 {{memref<2xf32>}}
  %0 = memref.reshape %m(%m) : (memref<2xf32>, memref<2xf32>) -> memref<?x?xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{names each dimension}}
  %0 = memref.transpose %m (a, b) -> (a, a) : memref<2x3xf32> to memref<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{must yield memref<3x2xf32, strided<[1, 3]>>}}
  %0 = memref.transpose %m (a, b) -> (b, a) : memref<2x3xf32> to memref<3x2xf32>
  return
}
