func.func @f(%a0: memref<?x4xi8>, %a1: memref<?x5xi8>, %a2: memref<4x5xi32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%a0, %a1 : memref<?x4xi8>, memref<?x5xi8>) outs(%a2 : memref<4x5xi32>)
  return
}

// -----

func.func @f(%a0: memref<1x?x?x2xi8>, %a1: memref<3x3x2x4xi8>, %a2: i32, %a3: i32, %a4: memref<1x?x?x4xi32>) {
  linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a0, %a1, %a2, %a3 : memref<1x?x?x2xi8>, memref<3x3x2x4xi8>, i32, i32) outs(%a4 : memref<1x?x?x4xi32>)
  return
}

// -----

func.func @f(%a0: memref<?x?x?xf32>, %a1: memref<?x?xf32>, %a2: memref<?x?x?xf32>) {
  linalg.depthwise_conv_1d_ncw_cw ins(%a0, %a1 : memref<?x?x?xf32>, memref<?x?xf32>) outs(%a2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?x?xi8>, %a1: memref<2xi8>, %a2: memref<?x?x?xi16>) {
  linalg.pooling_nwc_min_unsigned ins(%a0, %a1 : memref<?x?x?xi8>, memref<2xi8>) outs(%a2 : memref<?x?x?xi16>)
  return
}

// -----

func.func @f(%a0: f64, %a1: f64, %a2: i32, %a3: memref<2x3xf32>) {
  linalg.fill_rng_2d ins(%a0, %a1, %a2 : f64, f64, i32) outs(%a3 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a0: memref<f32>, %a1: memref<2x3xf32>) {
  linalg.reciprocal ins(%a0 : memref<f32>) outs(%a1 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a0: memref<?xf32>, %a1: memref<?xf32>, %a2: memref<f32>) {
  linalg.dot ins(%a0, %a1 : memref<?xf32>, memref<?xf32>) outs(%a2 : memref<f32>)
  return
}

// -----

func.func @f(%a0: memref<2x3x4xi8>, %a1: memref<3x4x2xi8>, %a2: memref<2xi8>, %a3: memref<2x3xi8>) {
  linalg.transpose ins(%a0 : memref<2x3x4xi8>) outs(%a1 : memref<3x4x2xi8>) permutation = [1, 2, 0]
  linalg.broadcast ins(%a2 : memref<2xi8>) outs(%a3 : memref<2x3xi8>) dimensions = [1]
  return
}

// -----

func.func @f(%a0: memref<2x3xf32>, %a1: memref<3xf32>, %a2: memref<2x3xf32>, %a3: memref<2x3xf32>) {
  linalg.reduce { arith.addf } ins(%a0 : memref<2x3xf32>) outs(%a1 : memref<3xf32>) dimensions = [0]
  linalg.map { math.exp } ins(%a2 : memref<2x3xf32>) outs(%a3 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a0: f32, %a1: memref<2x3xf32>) {
  %view = memref.cast %a1 : memref<2x3xf32> to memref<?x?xf32>
  linalg.fill ins(%a0 : f32) outs(%view : memref<?x?xf32>)
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>, %a1: f32, %a2: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.add ins(%a0, %a1 : tensor<2x3xf32>, f32) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @f(%a0: memref<?x?xf32>, %a1: memref<2x3xf32>, %a2: memref<3x2xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j + i * 2, 0)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]} ins(%a0 : memref<?x?xf32>) outs(%a1, %a2 : memref<2x3xf32>, memref<3x2xindex>) {
  ^bb0(%x0: f32, %x1: f32, %x2: index):
    %0 = linalg.index 1 : index
    linalg.yield %x0, %0 : f32, index
  }
  return
}

// -----

func.func @f(%a0: memref<f32>, %a1: memref<f64>) {
  linalg.copy ins(%a0 : memref<f32>) outs(%a1 : memref<f64>)
  return
}
