module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32) {
    %padded = tensor.pad %arg0 low[1] high[-1] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : f32
    } : tensor<4xf32> to tensor<4xf32>
    "my.use"(%padded) : (tensor<4xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %padded = tensor.pad %arg0 nofold low[0] high[0] {
    ^bb0(%arg1: index):
      %0 = "my.read"() : () -> f32
      tensor.yield %0 : f32
    } : tensor<4xf32> to tensor<4xf32>
    "my.use"() : () -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index) {
    %padded = "tensor.pad"(%arg0, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 1>, static_low = array<i64: 1>}> ({
    ^bb0(%arg3: index):
      tensor.yield %arg1 : f32
    }) : (tensor<4xf32>, index) -> tensor<6xf32>
    "my.use"(%padded) : (tensor<6xf32>) -> ()
    return
  }
}

