// A named op keeps its syntax when its constants are hoisted and folded.
// CHECK: linalg.reciprocal ins
// CHECK: linalg.fill_rng_2d ins
func.func @f(%a0: memref<2x3xf32>, %a1: memref<2x3xf32>, %a2: f64, %a3: f64, %a4: i32, %a5: memref<2x3xf32>) {
  linalg.reciprocal ins(%a0 : memref<2x3xf32>) outs(%a1 : memref<2x3xf32>)
  linalg.fill_rng_2d ins(%a2, %a3, %a4 : f64, f64, i32) outs(%a5 : memref<2x3xf32>)
  return
}

// -----

// CHECK: %[[ZERO:.*]] = arith.constant 0 : index
// CHECK: linalg.yield %[[ZERO]]
func.func @f(%a0: memref<2x1xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a0 : memref<2x1xindex>) {
  ^bb0(%x0: index):
    %0 = linalg.index 1 : index
    linalg.yield %0 : index
  }
  return
}

// -----

// CHECK-NOT: linalg.transpose
// CHECK: return %arg0
func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.transpose ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) permutation = [0, 1]
  return %r : tensor<2x3xf32>
}

// -----

// CHECK: arith.constant dense<7> : tensor<2x2xi8>
// CHECK-COUNT-1: linalg.pack
// CHECK-NOT: linalg.pack
func.func @splats(%to: tensor<2x2xi8>) -> (tensor<2x2xi8>, tensor<2x2xi8>) {
  %sevens = arith.constant dense<7> : tensor<3xi8>
  %seven = arith.constant 7 : i8
  %zero = arith.constant 0 : i8
  %0 = linalg.pack %sevens padding_value(%seven : i8) inner_dims_pos = [0] inner_tiles = [2] into %to : tensor<3xi8> -> tensor<2x2xi8>
  %1 = linalg.pack %sevens padding_value(%zero : i8) inner_dims_pos = [0] inner_tiles = [2] into %to : tensor<3xi8> -> tensor<2x2xi8>
  return %0, %1 : tensor<2x2xi8>, tensor<2x2xi8>
}
