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
