func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2xf32>, %a2: memref<2x3xf32>, %a3: memref<f32>) {
  linalg.reduce { arith.maximumf } ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2xf32>) dimensions = [1] {note}
  linalg.reduce ins(%a2 : memref<2x3xf32>) outs(%a3 : memref<f32>) dimensions = [0, 1] (%x0: f32, %x1: f32) {
    %0 = arith.addf %x0, %x1 : f32
    linalg.yield %0 : f32
  }
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2x3xf32>, %a2: tensor<2xf32>, %a3: tensor<2xf32>) {
  linalg.reduce ins(%a0, %a1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a2, %a3 : tensor<2xf32>, tensor<2xf32>) dimensions = [1] (%x0: f32, %x1: f32, %x2: f32, %x3: f32) {
    linalg.yield %x0, %x3 : f32, f32
  }
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<f32>) {
  // expected-error @+1 {{needs its dimensions in rising order}}
  linalg.reduce { arith.addf } ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<f32>) dimensions = [1, 0]
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<2xf32>) {
  // expected-error @+1 {{needs distinct dimensions below 2}}
  linalg.reduce { arith.addf } ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<2xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: tensor<?xf32>) {
  // expected-error @+1 {{needs the shape [2] where it has tensor<?xf32>}}
  linalg.reduce { arith.addf } ins(%a0 : tensor<2x3xf32>) outs(%a1 : tensor<?xf32>) dimensions = [1]
  return
}
