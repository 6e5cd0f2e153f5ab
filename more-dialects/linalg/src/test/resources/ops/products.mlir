func.func @batch_matmul(%a0: tensor<2x3x5xf32>, %a1: tensor<2x5x4xf32>, %a2: tensor<2x3x4xf32>) {
  linalg.batch_matmul ins(%a0, %a1 : tensor<2x3x5xf32>, tensor<2x5x4xf32>) outs(%a2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @batch_matmul(%a0: tensor<2x3x6xf32>, %a1: tensor<2x5x4xf32>, %a2: tensor<2x3x4xf32>) {
  // expected-error @+1 {{needs size 6 in dimension}}
  linalg.batch_matmul ins(%a0, %a1 : tensor<2x3x6xf32>, tensor<2x5x4xf32>) outs(%a2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @batch_matvec(%a0: tensor<2x3x4xi8>, %a1: tensor<2x4xi16>, %a2: tensor<2x3xi32>) {
  linalg.batch_matvec ins(%a0, %a1 : tensor<2x3x4xi8>, tensor<2x4xi16>) outs(%a2 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @batch_matvec(%a0: tensor<2x3x5xi8>, %a1: tensor<2x4xi16>, %a2: tensor<2x3xi32>) {
  // expected-error @+1 {{needs size 5 in dimension}}
  linalg.batch_matvec ins(%a0, %a1 : tensor<2x3x5xi8>, tensor<2x4xi16>) outs(%a2 : tensor<2x3xi32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @batch_mmt4d(%a0: tensor<2x3x5x6x8xf16>, %a1: tensor<2x4x5x7x8xi8>, %a2: tensor<2x3x4x6x7xf32>) {
  linalg.batch_mmt4d ins(%a0, %a1 : tensor<2x3x5x6x8xf16>, tensor<2x4x5x7x8xi8>) outs(%a2 : tensor<2x3x4x6x7xf32>) -> tensor<2x3x4x6x7xf32>
  return
}

// -----

func.func @batch_mmt4d(%a0: tensor<2x3x5x6x9xf16>, %a1: tensor<2x4x5x7x8xi8>, %a2: tensor<2x3x4x6x7xf32>) {
  // expected-error @+1 {{needs size 9 in dimension}}
  linalg.batch_mmt4d ins(%a0, %a1 : tensor<2x3x5x6x9xf16>, tensor<2x4x5x7x8xi8>) outs(%a2 : tensor<2x3x4x6x7xf32>) -> tensor<2x3x4x6x7xf32>
  return
}

// -----

func.func @batch_reduce_matmul(%a0: memref<2x3x5xi64>, %a1: memref<2x5x4xf32>, %a2: memref<3x4xi32>) {
  linalg.batch_reduce_matmul ins(%a0, %a1 : memref<2x3x5xi64>, memref<2x5x4xf32>) outs(%a2 : memref<3x4xi32>)
  return
}

// -----

func.func @batch_reduce_matmul(%a0: memref<2x3x6xi64>, %a1: memref<2x5x4xf32>, %a2: memref<3x4xi32>) {
  // expected-error @+1 {{needs size 6 in dimension}}
  linalg.batch_reduce_matmul ins(%a0, %a1 : memref<2x3x6xi64>, memref<2x5x4xf32>) outs(%a2 : memref<3x4xi32>)
  return
}

// -----

func.func @batch_vecmat(%a0: memref<2x4xf64>, %a1: memref<2x4x3xbf16>, %a2: memref<2x3xf32>) {
  linalg.batch_vecmat ins(%a0, %a1 : memref<2x4xf64>, memref<2x4x3xbf16>) outs(%a2 : memref<2x3xf32>)
  return
}

// -----

func.func @batch_vecmat(%a0: memref<2x5xf64>, %a1: memref<2x4x3xbf16>, %a2: memref<2x3xf32>) {
  // expected-error @+1 {{needs size 5 in dimension}}
  linalg.batch_vecmat ins(%a0, %a1 : memref<2x5xf64>, memref<2x4x3xbf16>) outs(%a2 : memref<2x3xf32>)
  return
}

// -----

func.func @dot(%a0: memref<2xindex>, %a1: memref<2xi1>, %a2: memref<i64>) {
  linalg.dot ins(%a0, %a1 : memref<2xindex>, memref<2xi1>) outs(%a2 : memref<i64>)
  return
}

// -----

func.func @dot(%a0: memref<3xindex>, %a1: memref<2xi1>, %a2: memref<i64>) {
  // expected-error @+1 {{needs size 3 in dimension}}
  linalg.dot ins(%a0, %a1 : memref<3xindex>, memref<2xi1>) outs(%a2 : memref<i64>)
  return
}

// -----

func.func @matmul(%a0: tensor<2x4xf32>, %a1: tensor<4x3xf32>, %a2: tensor<2x3xf32>) {
  linalg.matmul ins(%a0, %a1 : tensor<2x4xf32>, tensor<4x3xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @matmul(%a0: tensor<2x5xf32>, %a1: tensor<4x3xf32>, %a2: tensor<2x3xf32>) {
  // expected-error @+1 {{needs size 5 in dimension}}
  linalg.matmul ins(%a0, %a1 : tensor<2x5xf32>, tensor<4x3xf32>) outs(%a2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @matvec(%a0: tensor<2x3xi8>, %a1: tensor<3xi16>, %a2: tensor<2xi32>) {
  linalg.matvec ins(%a0, %a1 : tensor<2x3xi8>, tensor<3xi16>) outs(%a2 : tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @matvec(%a0: tensor<2x4xi8>, %a1: tensor<3xi16>, %a2: tensor<2xi32>) {
  // expected-error @+1 {{needs size 4 in dimension}}
  linalg.matvec ins(%a0, %a1 : tensor<2x4xi8>, tensor<3xi16>) outs(%a2 : tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @mmt4d(%a0: tensor<2x4x5x7xf16>, %a1: tensor<3x4x6x7xi8>, %a2: tensor<2x3x5x6xf32>) {
  linalg.mmt4d ins(%a0, %a1 : tensor<2x4x5x7xf16>, tensor<3x4x6x7xi8>) outs(%a2 : tensor<2x3x5x6xf32>) -> tensor<2x3x5x6xf32>
  return
}

// -----

func.func @mmt4d(%a0: tensor<2x4x5x8xf16>, %a1: tensor<3x4x6x7xi8>, %a2: tensor<2x3x5x6xf32>) {
  // expected-error @+1 {{needs size 8 in dimension}}
  linalg.mmt4d ins(%a0, %a1 : tensor<2x4x5x8xf16>, tensor<3x4x6x7xi8>) outs(%a2 : tensor<2x3x5x6xf32>) -> tensor<2x3x5x6xf32>
  return
}

// -----

func.func @quantized_batch_matmul(%a0: tensor<2x3x5xf16>, %a1: tensor<2x5x4xi8>, %a2: i32, %a3: i32, %a4: tensor<2x3x4xf32>) {
  linalg.quantized_batch_matmul ins(%a0, %a1, %a2, %a3 : tensor<2x3x5xf16>, tensor<2x5x4xi8>, i32, i32) outs(%a4 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @quantized_batch_matmul(%a0: tensor<2x3x6xf16>, %a1: tensor<2x5x4xi8>, %a2: i32, %a3: i32, %a4: tensor<2x3x4xf32>) {
  // expected-error @+1 {{needs size 6 in dimension}}
  linalg.quantized_batch_matmul ins(%a0, %a1, %a2, %a3 : tensor<2x3x6xf16>, tensor<2x5x4xi8>, i32, i32) outs(%a4 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  return
}

// -----

func.func @quantized_matmul(%a0: memref<2x4xi64>, %a1: memref<4x3xf32>, %a2: i32, %a3: i32, %a4: memref<2x3xi32>) {
  linalg.quantized_matmul ins(%a0, %a1, %a2, %a3 : memref<2x4xi64>, memref<4x3xf32>, i32, i32) outs(%a4 : memref<2x3xi32>)
  return
}

// -----

func.func @quantized_matmul(%a0: memref<2x5xi64>, %a1: memref<4x3xf32>, %a2: i32, %a3: i32, %a4: memref<2x3xi32>) {
  // expected-error @+1 {{needs size 5 in dimension}}
  linalg.quantized_matmul ins(%a0, %a1, %a2, %a3 : memref<2x5xi64>, memref<4x3xf32>, i32, i32) outs(%a4 : memref<2x3xi32>)
  return
}

// -----

func.func @vecmat(%a0: memref<3xf64>, %a1: memref<3x2xbf16>, %a2: memref<2xf32>) {
  linalg.vecmat ins(%a0, %a1 : memref<3xf64>, memref<3x2xbf16>) outs(%a2 : memref<2xf32>)
  return
}

// -----

func.func @vecmat(%a0: memref<4xf64>, %a1: memref<3x2xbf16>, %a2: memref<2xf32>) {
  // expected-error @+1 {{needs size 4 in dimension}}
  linalg.vecmat ins(%a0, %a1 : memref<4xf64>, memref<3x2xbf16>) outs(%a2 : memref<2xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?xf32>, %a1: memref<?x?xf32>, %a2: memref<?x?xf32>, %a3: memref<?xf32>, %a4: memref<?x?xf32>, %a5: memref<?x?xf32>, %a6: memref<?x?xf32>, %a7: memref<?x?xf32>, %a8: memref<?x?xf32>, %a9: memref<?x?xf32>, %a10: memref<?x?x?xf32>, %a11: memref<?x?x?xf32>, %a12: memref<?x?x?xf32>, %a13: memref<?xf32>, %a14: memref<?x?xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<?x?xf32>, memref<?x?xf32>) outs(%a2 : memref<?x?xf32>)
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] {note} ins(%a3, %a4 : memref<?xf32>, memref<?x?xf32>) outs(%a5 : memref<?x?xf32>)
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a6, %a7 : memref<?x?xf32>, memref<?x?xf32>) outs(%a8 : memref<?x?xf32>)
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a9, %a10 : memref<?x?xf32>, memref<?x?x?xf32>) outs(%a11 : memref<?x?x?xf32>)
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%a12, %a13 : memref<?x?x?xf32>, memref<?xf32>) outs(%a14 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?xi8>, %a1: memref<?x?xi8>, %a2: memref<?x?xi32>, %a3: memref<?x?xi8>, %a4: memref<?x?xf16>, %a5: memref<?x?xf32>, %a6: memref<?x?xi1>, %a7: memref<?x?xi1>, %a8: memref<?x?xi1>, %a9: memref<?x?xcomplex<f32>>, %a10: memref<?x?xcomplex<f32>>, %a11: memref<?x?xcomplex<f32>>) {
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a0, %a1 : memref<?x?xi8>, memref<?x?xi8>) outs(%a2 : memref<?x?xi32>)
  linalg.matmul {cast = #linalg.type_fn<cast_signed>} ins(%a3, %a4 : memref<?x?xi8>, memref<?x?xf16>) outs(%a5 : memref<?x?xf32>)
  linalg.matmul ins(%a6, %a7 : memref<?x?xi1>, memref<?x?xi1>) outs(%a8 : memref<?x?xi1>)
  linalg.matmul ins(%a9, %a10 : memref<?x?xcomplex<f32>>, memref<?x?xcomplex<f32>>) outs(%a11 : memref<?x?xcomplex<f32>>)
  return
}

// -----

func.func @f(%a0: memref<?xf32>, %a1: memref<?x?xf32>, %a2: memref<?x?xf32>) {
  // expected-error @+1 {{cannot index input #0}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<?xf32>, memref<?x?xf32>) outs(%a2 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?x?xf32>, %a1: memref<?x?x?xf32>, %a2: memref<?x?x?xf32>) {
  // expected-error @+1 {{cannot index input #1}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, b, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a0, %a1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?x?xf32>, %a1: memref<?x?x?xf32>, %a2: memref<?x?x?xf32>) {
  // expected-error @+1 {{must index its output by}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%a0, %a1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%a2 : memref<?x?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?xf32>, %a1: memref<?x?xf32>, %a2: memref<?x?xf32>) {
  // expected-error @+1 {{needs its maps before its attributes}}
  linalg.matmul {indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]} ins(%a0, %a1 : memref<?x?xf32>, memref<?x?xf32>) outs(%a2 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?xf32>, %a1: memref<?x?xf32>) {
  // expected-error @+1 {{needs 2 inputs and 1 output, but has 1 and 1}}
  linalg.matmul ins(%a0 : memref<?x?xf32>) outs(%a1 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%a0: tensor<?x?xf32>, %a1: memref<?x?xf32>, %a2: memref<?x?xf32>) {
  // expected-error @+1 {{must work either on tensors or on memrefs}}
  linalg.matmul ins(%a0, %a1 : tensor<?x?xf32>, memref<?x?xf32>) outs(%a2 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?xbf16>, %a1: memref<?x?xf16>, %a2: memref<?x?xf16>) {
  // expected-error @+1 {{cannot convert bf16 to f16}}
  linalg.matmul ins(%a0, %a1 : memref<?x?xbf16>, memref<?x?xf16>) outs(%a2 : memref<?x?xf16>)
  return
}

// -----

func.func @f(%a0: memref<?xf32>, %a1: memref<?xf32>, %a2: memref<f32>) {
  // expected-error @+1 {{must add the product of its inputs to its output}}
  "linalg.dot"(%a0, %a1, %a2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %0 = arith.addf %x, %sum : f32
    linalg.yield %0 : f32
  }) : (memref<?xf32>, memref<?xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a0: memref<?x?xi8>, %a1: memref<?x?xi16>, %a2: memref<?x?xf32>, %a3: tensor<5xf32>, %a4: tensor<5xf32>, %a5: tensor<2x3xf32>) {
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (n, m)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%a0, %a1 : memref<?x?xi8>, memref<?x?xi16>) outs(%a2 : memref<?x?xf32>)
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a3, %a4 : tensor<5xf32>, tensor<5xf32>) outs(%a5 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a0: memref<?xf32>, %a1: memref<?xf32>, %a2: memref<?x?xf32>) {
  // expected-error @+1 {{needs a loop to sum over}}
  linalg.contract indexing_maps = [affine_map<(m, n) -> (m)>, affine_map<(m, n) -> (n)>, affine_map<(m, n) -> (m, n)>] ins(%a0, %a1 : memref<?xf32>, memref<?xf32>) outs(%a2 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?xf32>, %a1: memref<?xf32>, %a2: memref<?x?xf32>) {
  // expected-error @+1 {{sums over d2, which must index both inputs}}
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<?x?xf32>, memref<?xf32>) outs(%a2 : memref<?x?xf32>)
  return
}

// -----

func.func @f(%a0: memref<?x?xf32>, %a1: memref<?x?xf32>, %a2: memref<?x?xf32>) {
  // expected-error @+1 {{needs distinct loops as subscripts}}
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (k, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<?x?xf32>, memref<?x?xf32>) outs(%a2 : memref<?x?xf32>)
  return
}
