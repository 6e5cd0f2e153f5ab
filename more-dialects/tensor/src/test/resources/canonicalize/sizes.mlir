// A type states a rank and static sizes.
func.func @f(%t: tensor<4x?xf32>, %u: tensor<*xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r0 = tensor.rank %t : tensor<4x?xf32>
  %r1 = tensor.rank %u : tensor<*xf32>
  %r2 = tensor.dim %t, %c0 : tensor<4x?xf32>
  %r3 = tensor.dim %t, %c1 : tensor<4x?xf32>
  %r4 = tensor.dim %t, %c2 : tensor<4x?xf32>
  "my.use"(%r0, %r1, %r2, %r3, %r4) : (index, index, index, index, index) -> ()
  return
}

// -----

// The op that makes a tensor states the others.
func.func @f(%t: tensor<?x?xf32>, %m: index, %n: index) {
  %c0 = arith.constant 0 : index
  %empty = tensor.empty(%m) : tensor<?xf32>
  %slice = tensor.extract_slice %t[0, 0] [1, %n] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %made = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  %r0 = tensor.dim %empty, %c0 : tensor<?xf32>
  %r1 = tensor.dim %slice, %c0 : tensor<?xf32>
  %r2 = tensor.dim %made, %c0 : tensor<?xindex>
  "my.use"(%r0, %r1, %r2) : (index, index, index) -> ()
  return
}

// -----

// A cast hides nothing.
func.func @f(%t: tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %u = tensor.cast %t : tensor<4xf32> to tensor<*xf32>
  %r0 = tensor.dim %u, %c0 : tensor<*xf32>
  "my.use"(%r0) : (index) -> ()
  return
}
