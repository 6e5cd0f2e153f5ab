// An operand that no tile size stands for.
"test.region"() ({
^bb0(%t: tensor<2xf32>, %i: index):
  %0 = "linalg.unpack"(%t, %t, %i) <{inner_dims_pos = array<i64>, static_inner_tiles = array<i64>}> : (tensor<2xf32>, tensor<2xf32>, index) -> tensor<2xf32>
  "test.end"() : () -> ()
}) : () -> ()

// -----

// A product with no maps, whose complex ops have no flags.
"test.region"() ({
^bb0(%m: memref<2x2xcomplex<f32>>):
  "linalg.matmul"(%m, %m, %m) ({
  ^bb0(%a: complex<f32>, %b: complex<f32>, %c: complex<f32>):
    %0 = "complex.mul"(%a, %b) : (complex<f32>, complex<f32>) -> complex<f32>
    %1 = "complex.add"(%c, %0) : (complex<f32>, complex<f32>) -> complex<f32>
    "linalg.yield"(%1) : (complex<f32>) -> ()
  }) {operand_segment_sizes = array<i32: 2, 1>} : (memref<2x2xcomplex<f32>>, memref<2x2xcomplex<f32>>, memref<2x2xcomplex<f32>>) -> ()
  "test.end"() : () -> ()
}) : () -> ()

// -----

// A product of a conjugate, with cached maps that transpose the matrix.
"test.region"() ({
^bb0(%m: memref<2x2xcomplex<f32>>, %v: memref<2xcomplex<f32>>):
  "linalg.matvec"(%m, %v, %v) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: complex<f32>, %b: complex<f32>, %c: complex<f32>):
    %0 = "complex.conj"(%a) : (complex<f32>) -> complex<f32>
    %1 = "complex.mul"(%0, %b) : (complex<f32>, complex<f32>) -> complex<f32>
    %2 = "complex.add"(%c, %1) : (complex<f32>, complex<f32>) -> complex<f32>
    "linalg.yield"(%2) : (complex<f32>) -> ()
  }) {linalg.memoized_indexing_maps = [affine_map<(m, k) -> (k, m)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>]} : (memref<2x2xcomplex<f32>>, memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) -> ()
  "test.end"() : () -> ()
}) : () -> ()

// -----

%m, %w = "my.values"() : () -> (memref<?x?x?xi8>, memref<?xi8>)
// CHECK: dilations = dense<0> : tensor<1xi64>
"linalg.pooling_nwc_sum"(%m, %w, %m) <{dilations = dense<0> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>}> ({
^bb0(%a: i8, %b: i8, %c: i8):
  %sum = arith.addi %c, %a : i8
  "linalg.yield"(%sum) : (i8) -> ()
}) {linalg.memoized_indexing_maps = [affine_map<(n, w, c, k) -> (n, w + k, c)>, affine_map<(n, w, c, k) -> (k)>, affine_map<(n, w, c, k) -> (n, w, c)>]} : (memref<?x?x?xi8>, memref<?xi8>, memref<?x?x?xi8>) -> ()
// CHECK: {strides = "unit"}
"linalg.pooling_nwc_sum"(%m, %w, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
^bb0(%a: i8, %b: i8, %c: i8):
  %sum = arith.addi %c, %a : i8
  "linalg.yield"(%sum) : (i8) -> ()
}) {strides = "unit"} : (memref<?x?x?xi8>, memref<?xi8>, memref<?x?x?xi8>) -> ()
// CHECK: {linalg.memoized_indexing_maps = "stale"}
"linalg.pooling_nwc_sum"(%m, %w, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
^bb0(%a: i8, %b: i8, %c: i8):
  %sum = arith.addi %c, %a : i8
  "linalg.yield"(%sum) : (i8) -> ()
}) {linalg.memoized_indexing_maps = "stale"} : (memref<?x?x?xi8>, memref<?xi8>, memref<?x?x?xi8>) -> ()
