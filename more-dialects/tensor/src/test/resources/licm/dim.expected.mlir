module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    %0 = tensor.empty(%dim) : tensor<?xf32>
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      %dim_0 = tensor.dim %arg0, %c1 : tensor<?xf32>
      %dim_1 = tensor.dim %arg0, %arg1 : tensor<?xf32>
      "my.use"(%dim_0, %dim_1, %0) : (index, index, tensor<?xf32>) -> ()
    }
    return
  }
}

