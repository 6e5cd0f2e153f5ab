module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32, %arg2: tensor<1xi32>) {
    %padded = tensor.pad %arg0 nofold low[0] high[0] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : f32
    } : tensor<4xf32> to tensor<4xf32>
    "my.use"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %padded) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
    "my.use"(%cst) : (tensor<2x2xi8>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<?x?xf32>, %arg2: index, %arg3: index) {
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [%arg2, %arg3] : tensor<?xf32> into tensor<?x?xf32>
    "my.use"(%arg0, %expanded) : (tensor<?xf32>, tensor<?x?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<?x3xf32>) {
    "my.use"(%arg0) : (tensor<?x3xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<*xf32>, %arg1: tensor<?xi32>, %arg2: tensor<?xi32>) {
    %reshape = tensor.reshape %arg0(%arg2) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
    "my.use"(%reshape) : (tensor<*xf32>) -> ()
    return
  }
}

