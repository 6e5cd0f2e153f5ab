// Equal ops merge, unless a body may have effects.
func.func @f(%t: tensor<?xf32>, %n: index) {
  %r0 = tensor.empty(%n) : tensor<?xf32>
  %r1 = tensor.empty(%n) : tensor<?xf32>
  %r2 = tensor.dim %t, %n : tensor<?xf32>
  %r3 = tensor.dim %t, %n : tensor<?xf32>
  %r4 = tensor.generate {
  ^bb0(%i: index):
    %x = arith.addi %i, %n : index
    tensor.yield %x : index
  } : tensor<2xindex>
  %r5 = tensor.generate {
  ^bb0(%i: index):
    %x = arith.addi %i, %n : index
    tensor.yield %x : index
  } : tensor<2xindex>
  %r6 = tensor.generate {
  ^bb0(%i: index):
    %x = "my.next"() : () -> index
    tensor.yield %x : index
  } : tensor<2xindex>
  %r7 = tensor.generate {
  ^bb0(%i: index):
    %x = "my.next"() : () -> index
    tensor.yield %x : index
  } : tensor<2xindex>
  "my.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7) : (tensor<?xf32>, tensor<?xf32>, index, index, tensor<2xindex>, tensor<2xindex>, tensor<2xindex>, tensor<2xindex>) -> ()
  return
}
