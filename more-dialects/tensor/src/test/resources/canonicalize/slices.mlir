// A slice that is all or nothing.
func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32>, %none: tensor<0xf32>) {
  %r0 = tensor.extract_slice %t[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
  %r1 = tensor.insert_slice %u into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  %r2 = tensor.insert_slice %none into %t[1] [0] [1] : tensor<0xf32> into tensor<4xf32>
  "my.use"(%r0, %r1, %r2) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

// A slice that is read back.
func.func @f(%t: tensor<4xf32>, %s: tensor<2xf32>, %i: index) {
  %new = tensor.insert_slice %s into %t[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
  %r0 = tensor.extract_slice %new[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %r1 = tensor.extract_slice %new[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
  "my.use"(%r0, %r1) : (tensor<2xf32>, tensor<2xf32>) -> ()
  return
}

// -----

// A slice that is put back.
func.func @f(%t: tensor<4xf32>, %i: index) {
  %s = tensor.extract_slice %t[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %r0 = tensor.insert_slice %s into %t[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
  %r1 = tensor.insert_slice %s into %t[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
  "my.use"(%r0, %r1) : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

// A slice that is overwritten.
func.func @f(%t: tensor<4xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>) {
  %new = tensor.insert_slice %a into %t[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  %r0 = tensor.insert_slice %b into %new[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  "my.use"(%r0) : (tensor<4xf32>) -> ()
  return
}
