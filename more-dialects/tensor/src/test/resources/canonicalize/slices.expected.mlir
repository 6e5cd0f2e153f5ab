module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<0xf32>) {
    "my.use"(%arg0, %arg1, %arg0) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>, %arg2: index) {
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[%arg2] [2] [1] : tensor<2xf32> into tensor<4xf32>
    %extracted_slice = tensor.extract_slice %inserted_slice[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
    "my.use"(%arg1, %extracted_slice) : (tensor<2xf32>, tensor<2xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: index) {
    %extracted_slice = tensor.extract_slice %arg0[%arg1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
    "my.use"(%arg0, %inserted_slice) : (tensor<4xf32>, tensor<4xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) {
    %inserted_slice = tensor.insert_slice %arg2 into %arg0[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    "my.use"(%inserted_slice) : (tensor<4xf32>) -> ()
    return
  }
}

