// This moves the elements, though the type stays.
func.func @f(%t: tensor<4xf32>, %f: f32) {
  %r0 = tensor.pad %t low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  "my.use"(%r0) : (tensor<4xf32>) -> ()
  return
}

// -----

// A body's effects keep an unused op.
func.func @f(%t: tensor<4xf32>) {
  %unused = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%i: index):
    %f = "my.read"() : () -> f32
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<4xf32>
  "my.use"() : () -> ()
  return
}

// -----

// The custom syntax has no place for a surplus amount.
func.func @f(%t: tensor<4xf32>, %f: f32, %n: index) {
  %r0 = "tensor.pad"(%t, %n) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 1>, static_low = array<i64: 1>}> ({
  ^bb0(%i: index):
    tensor.yield %f : f32
  }) : (tensor<4xf32>, index) -> tensor<6xf32>
  "my.use"(%r0) : (tensor<6xf32>) -> ()
  return
}
