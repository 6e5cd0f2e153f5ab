module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: index) {
    %0 = tensor.empty(%arg1) : tensor<?xf32>
    %dim = tensor.dim %arg0, %arg1 : tensor<?xf32>
    %generated = tensor.generate  {
    ^bb0(%arg2: index):
      %1 = arith.addi %arg2, %arg1 : index
      tensor.yield %1 : index
    } : tensor<2xindex>
    %generated_0 = tensor.generate  {
    ^bb0(%arg2: index):
      %1 = "my.next"() : () -> index
      tensor.yield %1 : index
    } : tensor<2xindex>
    %generated_1 = tensor.generate  {
    ^bb0(%arg2: index):
      %1 = "my.next"() : () -> index
      tensor.yield %1 : index
    } : tensor<2xindex>
    "my.use"(%0, %0, %dim, %dim, %generated, %generated, %generated_0, %generated_1) : (tensor<?xf32>, tensor<?xf32>, index, index, tensor<2xindex>, tensor<2xindex>, tensor<2xindex>, tensor<2xindex>) -> ()
    return
  }
}

