// An element of a constant, unless it is out of bounds.
func.func @f(%i: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %s = arith.constant dense<7> : tensor<2xi8>
  %r0 = tensor.extract %t[%c1, %c0] : tensor<2x2xi8>
  %r1 = tensor.extract %s[%i] : tensor<2xi8>
  %r2 = tensor.extract %t[%c2, %c0] : tensor<2x2xi8>
  "my.use"(%r0, %r1, %r2) : (i8, i8, i8) -> ()
  return
}

// -----

// An element that has just been put in.
func.func @f(%t: tensor<?xf32>, %x: f32, %y: f32, %i: index, %j: index) {
  %c1 = arith.constant 1 : index
  %pair = tensor.from_elements %x, %y : tensor<2xf32>
  %new = tensor.insert %x into %t[%i] : tensor<?xf32>
  %r0 = tensor.extract %pair[%c1] : tensor<2xf32>
  %r1 = tensor.extract %new[%i] : tensor<?xf32>
  %r2 = tensor.extract %new[%j] : tensor<?xf32>
  "my.use"(%r0, %r1, %r2) : (f32, f32, f32) -> ()
  return
}

// -----

// Tensors of constants.
func.func @f(%n: index) {
  %a = arith.constant 1.0 : f32
  %b = arith.constant 2.0 : f32
  %r0 = tensor.from_elements %a, %b : tensor<2xf32>
  %r1 = tensor.from_elements : tensor<0xi8>
  %r2 = tensor.splat %a : tensor<3xf32>
  %r3 = tensor.splat %a[%n] : tensor<?xf32>
  "my.use"(%r0, %r1, %r2, %r3) : (tensor<2xf32>, tensor<0xi8>, tensor<3xf32>, tensor<?xf32>) -> ()
  return
}

// -----

// Any part of a splat is one.
func.func @f(%i: index, %at: tensor<3x1xi32>, %shape: tensor<2xi32>) {
  %x = arith.constant 7 : i8
  %s = arith.constant dense<7> : tensor<4xi8>
  %r0 = tensor.insert %x into %s[%i] : tensor<4xi8>
  %r1 = tensor.extract_slice %s[%i] [2] [1] : tensor<4xi8> to tensor<2xi8>
  %r2 = tensor.gather %s[%at] gather_dims([0]) : (tensor<4xi8>, tensor<3x1xi32>) -> tensor<3xi8>
  %r3 = tensor.reshape %s(%shape) : (tensor<4xi8>, tensor<2xi32>) -> tensor<2x2xi8>
  "my.use"(%r0, %r1, %r2, %r3) : (tensor<4xi8>, tensor<2xi8>, tensor<3xi8>, tensor<2x2xi8>) -> ()
  return
}
