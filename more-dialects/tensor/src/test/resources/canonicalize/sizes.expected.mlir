module {
  func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<*xf32>) {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %rank = tensor.rank %arg1 : tensor<*xf32>
    %dim = tensor.dim %arg0, %c1 : tensor<4x?xf32>
    %dim_0 = tensor.dim %arg0, %c2 : tensor<4x?xf32>
    "my.use"(%c2, %rank, %c4, %dim, %dim_0) : (index, index, index, index, index) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<?x?xf32>, %arg1: index, %arg2: index) {
    "my.use"(%arg1, %arg2, %arg2) : (index, index, index) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4xf32>) {
    %c4 = arith.constant 4 : index
    "my.use"(%c4) : (index) -> ()
    return
  }
}

