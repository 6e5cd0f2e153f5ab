func.func @f(%a0: tensor<2x?x4xi8>, %a1: tensor<?x4x2xi8>, %a2: memref<2x3xf32>, %a3: memref<3x2xf32>) {
  linalg.transpose ins(%a0 : tensor<2x?x4xi8>) outs(%a1 : tensor<?x4x2xi8>) permutation = [1, 2, 0]
  linalg.transpose ins(%a2 : memref<2x3xf32>) outs(%a3 : memref<3x2xf32>) permutation = [1, 0] {note}
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{needs distinct dimensions}}
  linalg.transpose ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) permutation = [0, 0]
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{needs the shape [3, 2]}}
  linalg.transpose ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xi8>) {
  // expected-error @+1 {{needs the same element type}}
  linalg.transpose ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xi8>) permutation = [0, 1]
  return
}

// -----

func.func @f(%a0: tensor<2xf32>, %a1: tensor<4x2x?xf32>, %a2: memref<f32>, %a3: memref<2x3xf32>) {
  linalg.broadcast ins(%a0 : tensor<2xf32>) outs(%a1 : tensor<4x2x?xf32>) dimensions = [2, 0]
  linalg.broadcast ins(%a2 : memref<f32>) outs(%a3 : memref<2x3xf32>) dimensions = [0, 1] {note}
  return
}

// -----

func.func @f(%a0: tensor<2xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{needs the shape [3]}}
  linalg.broadcast ins(%a0 : tensor<2xf32>) outs(%a1 : tensor<2x3xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a0: tensor<2xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{needs distinct dimensions below 2}}
  linalg.broadcast ins(%a0 : tensor<2xf32>) outs(%a1 : tensor<2x3xf32>) dimensions = [2]
  return
}
