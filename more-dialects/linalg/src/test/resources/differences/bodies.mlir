// A body that the name does not imply is kept.
// CHECK: "linalg.add"
// CHECK: arith.subf
func.func @f(%a0: memref<2x3xf32>, %a1: memref<2x3xf32>, %a2: memref<2x3xf32>) {
  "linalg.add"(%a0, %a1, %a2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %0 = arith.subf %x0, %x1 : f32
    linalg.yield %0 : f32
  }) : (memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>) -> ()
  return
}

// -----

// So are flags, effects and further operands.
// CHECK: "linalg.add"
// CHECK: fastmath<fast>
// CHECK: "linalg.add"
// CHECK: test.log
// CHECK: "linalg.exp"
// CHECK: "linalg.transpose"
func.func @f(%a0: memref<2x3xf32>, %a1: memref<2x3xf32>, %a2: memref<2x3xf32>, %a3: memref<2x3xf32>, %a4: memref<2x3xf32>, %a5: memref<2x3xf32>, %a6: memref<2x3xf32>, %a7: memref<2x3xf32>, %a8: memref<2x3xf32>, %a9: memref<2x3xf32>, %a10: memref<2x3xf32>) {
  "linalg.add"(%a0, %a1, %a2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %0 = arith.addf %x0, %x1 fastmath<fast> : f32
    linalg.yield %0 : f32
  }) : (memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>) -> ()
  "linalg.add"(%a3, %a4, %a5) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    "test.log"() : () -> ()
    %0 = arith.addf %x0, %x1 : f32
    linalg.yield %0 : f32
  }) : (memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>) -> ()
  "linalg.exp"(%a6, %a7, %a8) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %0 = math.exp %x0 : f32
    linalg.yield %0 : f32
  }) : (memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>) -> ()
  "linalg.transpose"(%a9, %a10) <{permutation = array<i64: 0, 1>}> ({
  ^bb0(%x0: f32, %x1: f32):
    linalg.yield %x1 : f32
  }) : (memref<2x3xf32>, memref<2x3xf32>) -> ()
  return
}

// -----

// Another spelling of the same body is not.
// CHECK: linalg.add ins
func.func @f(%a0: memref<2x3xf32>, %a1: memref<2x3xf32>, %a2: memref<2x3xf32>) {
  "linalg.add"(%a0, %a1, %a2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %dead = arith.negf %x0 : f32
    %0 = arith.addf %x1, %x0 : f32
    linalg.yield %0 : f32
  }) : (memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>) -> ()
  return
}

// -----

// The short form has no place for the attributes of a yield.
// CHECK: linalg.yield %{{.*}} {note}
func.func @f(%a0: memref<2x3xf32>, %a1: memref<2x3xf32>, %a2: memref<2x3xf32>) {
  linalg.map ins(%a0, %a1 : memref<2x3xf32>, memref<2x3xf32>) outs(%a2 : memref<2x3xf32>) (%x0: f32, %x1: f32, %x2: f32) {
    %0 = arith.addf %x0, %x1 : f32
    linalg.yield %0 {note} : f32
  }
  return
}

// -----

// Cached maps decide, so those that contradict the strides are kept.
// CHECK: "linalg.conv_1d_nwc_wcf"
// CHECK: linalg.memoized_indexing_maps
func.func @f(%a0: memref<1x2x1xf32>, %a1: memref<1x1x1xf32>, %a2: memref<1x2x1xf32>) {
  "linalg.conv_1d_nwc_wcf"(%a0, %a1, %a2) <{operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
  ^bb0(%x0: f32, %x1: f32, %x2: f32):
    %0 = arith.mulf %x0, %x1 : f32
    %1 = arith.addf %x2, %0 : f32
    linalg.yield %1 : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(n, w, f, x, c) -> (n, w + x, c)>, affine_map<(n, w, f, x, c) -> (x, c, f)>, affine_map<(n, w, f, x, c) -> (n, w, f)>]} : (memref<1x2x1xf32>, memref<1x1x1xf32>, memref<1x2x1xf32>) -> ()
  return
}

// -----

// MLIR crashes on these.
func.func @f(%a0: tensor<f32>, %a1: tensor<f32>) {
  linalg.transpose ins(%a0 : tensor<f32>) outs(%a1 : tensor<f32>) permutation = []
  return
}

// -----

func.func @f(%a0: tensor<2x3xi8>, %a1: tensor<2x3xi8>) {
  // expected-error @+1 {{cannot apply 'exp' to [i8]}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a0 : tensor<2x3xi8>) outs(%a1 : tensor<2x3xi8>) -> tensor<2x3xi8>
  return
}
