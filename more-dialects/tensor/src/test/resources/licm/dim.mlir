// Only a dimension that surely exists is asked for before the loop.
func.func @f(%t: tensor<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = tensor.dim %t, %c0 : tensor<?xf32>
    %1 = tensor.dim %t, %c1 : tensor<?xf32>
    %2 = tensor.dim %t, %n : tensor<?xf32>
    %3 = tensor.empty(%0) : tensor<?xf32>
    "my.use"(%1, %2, %3) : (index, index, tensor<?xf32>) -> ()
  }
  return
}
