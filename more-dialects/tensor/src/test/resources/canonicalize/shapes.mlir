// Ops that change nothing.
func.func @f(%t: tensor<4xf32>, %f: f32, %shape: tensor<1xi32>) {
  %r0 = tensor.cast %t : tensor<4xf32> to tensor<4xf32>
  %r1 = tensor.bitcast %t : tensor<4xf32> to tensor<4xf32>
  %r2 = tensor.concat dim(0) %t : (tensor<4xf32>) -> tensor<4xf32>
  %r3 = tensor.collapse_shape %t [[0]] : tensor<4xf32> into tensor<4xf32>
  %r4 = tensor.reshape %t(%shape) : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  %r5 = tensor.pad %t low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  %r6 = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  "my.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

// A constant takes the new shape.
func.func @f() {
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
  %r0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : tensor<4xi8> into tensor<2x2xi8>
  "my.use"(%r0) : (tensor<2x2xi8>) -> ()
  return
}

// -----

// A collapse undoes an expansion, but an expansion may split the size otherwise.
func.func @f(%t: tensor<?xf32>, %u: tensor<?x?xf32>, %m: index, %n: index) {
  %wide = tensor.expand_shape %t [[0, 1]] output_shape [%m, %n] : tensor<?xf32> into tensor<?x?xf32>
  %flat = tensor.collapse_shape %u [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %r0 = tensor.collapse_shape %wide [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %r1 = tensor.expand_shape %flat [[0, 1]] output_shape [%m, %n] : tensor<?xf32> into tensor<?x?xf32>
  "my.use"(%r0, %r1) : (tensor<?xf32>, tensor<?x?xf32>) -> ()
  return
}

// -----

// A reshape to the sizes that a tensor has.
func.func @f(%t: tensor<?x3xf32>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %rows = tensor.dim %t, %c0 : tensor<?x3xf32>
  %shape = tensor.from_elements %rows, %c3 : tensor<2xindex>
  %r0 = tensor.reshape %t(%shape) : (tensor<?x3xf32>, tensor<2xindex>) -> tensor<?x3xf32>
  "my.use"(%r0) : (tensor<?x3xf32>) -> ()
  return
}

// -----

// Only the last reshape counts.
func.func @f(%t: tensor<*xf32>, %a: tensor<?xi32>, %b: tensor<?xi32>) {
  %first = tensor.reshape %t(%a) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %r0 = tensor.reshape %first(%b) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  "my.use"(%r0) : (tensor<*xf32>) -> ()
  return
}
