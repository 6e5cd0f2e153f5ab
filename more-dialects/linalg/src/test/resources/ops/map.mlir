func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>, %a3: memref<2x3xf32>, %a4: memref<2x3xf32>, %a5: memref<2x3xf32>, %a6: tensor<2x3xi8>, %a7: tensor<2x3xi8>, %a8: tensor<2x3xi8>, %a9: tensor<2x3xf32>, %a10: tensor<2x3xf64>, %a11: tensor<2x3xf32>, %a12: tensor<2x3xf32>, %a13: tensor<2x3xcomplex<f32>>, %a14: tensor<2x3xcomplex<f32>>, %a15: tensor<2x3xcomplex<f32>>, %a16: tensor<2x3xcomplex<f32>>, %a17: tensor<2x3xf32>) {
  linalg.map { arith.addf } ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2 : tensor<2x3xf32>)
  linalg.map { arith.mulf {fastmath = #arith.fastmath<fast>} } ins(%a3, %a4 : memref<2x3xf32>, memref<2x3xf32>) outs(%a5 : memref<2x3xf32>) {note}
  linalg.map { arith.addi } ins(%a6, %a7 : tensor<2x3xi8>, tensor<2x3xi8>) outs(%a8 : tensor<2x3xi8>)
  linalg.map { arith.extf } ins(%a9 : tensor<2x3xf32>) outs(%a10 : tensor<2x3xf64>)
  linalg.map { test.op {note} } ins(%a11 : tensor<2x3xf32>) outs(%a12 : tensor<2x3xf32>)
  linalg.map { complex.add } ins(%a13, %a14 : tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>) outs(%a15 : tensor<2x3xcomplex<f32>>)
  linalg.map { complex.abs {fastmath = #arith.fastmath<nnan>} } ins(%a16 : tensor<2x3xcomplex<f32>>) outs(%a17 : tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: memref<2x3xf32>, %a3: tensor<2x3xf32>, %a4: tensor<2x3xf32>, %a5: tensor<2x3xf32>) {
  linalg.map ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) (%x0: f32, %x1: f32) {
    %0 = arith.addf %x0, %x1 : f32
    linalg.yield %0 : f32
  }
  linalg.map outs(%a2 : memref<2x3xf32>) (%x0: f32) {
    linalg.yield %x0 : f32
  }
  linalg.map ins(%a3, %a4 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a5 : tensor<2x3xf32>) (%x0: f32, %x1: f32, %x2: f32) {
    %0 = arith.addf %x0, %x1 : f32
    linalg.yield %0 : f32
  }
  return
}

// -----

func.func @f(%a0: tensor<?x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{needs the shape [2, 3] where it has tensor<?x3xf32>}}
  linalg.map { math.exp } ins(%a0 : tensor<?x3xf32>) outs(%a1 : tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2x3xf32>) {
  // expected-error @+1 {{'arith.addi' operand}}
  linalg.map { arith.addi } ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2 : tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>) {
  // expected-error @+1 {{body}}
  linalg.map ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2x3xf32>) (%x0: f32) {
    linalg.yield %x0 : f32
  }
  return
}
