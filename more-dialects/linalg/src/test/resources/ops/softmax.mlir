func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<?x3xf32>, %a2: memref<2x3xf32>, %a3: memref<2x3xf32>) {
  linalg.softmax dimension(1) ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<?x3xf32>) -> tensor<?x3xf32>
  linalg.softmax dimension(0) ins(%a2 : memref<2x3xf32>) outs(%a3 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{needs a dimension of tensor<2x3xf32>, not 2}}
  linalg.softmax dimension(2) ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<3x2xf32>) {
  // expected-error @+1 {{needs the shape [2, 3]}}
  linalg.softmax dimension(0) ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf16>) {
  // expected-error @+1 {{needs the same element type}}
  linalg.softmax dimension(0) ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf16>) -> tensor<2x3xf16>
  return
}

// -----

func.func @f(%a0: memref<2x3xf32>, %a1: memref<*xf32>) {
  // expected-error @+1 {{operand 'output' must be}}
  linalg.softmax dimension(0) ins(%a0 : memref<2x3xf32>) outs(%a1 : memref<*xf32>)
  return
}
