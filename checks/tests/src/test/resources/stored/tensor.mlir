// The sizes of the segments once had another name.
%t, %i = "my.values"() : () -> (tensor<4xf32>, index)
// CHECK: tensor.extract_slice %0#0[%0#1] [2] [1] : tensor<4xf32>
%0 = "tensor.extract_slice"(%t, %i) {operand_segment_sizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>} : (tensor<4xf32>, index) -> tensor<2xf32>
// CHECK: tensor.extract_slice %0#0[0] [2] [1] : tensor<4xf32>
%1 = "tensor.extract_slice"(%t) <{operand_segment_sizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<4xf32>) -> tensor<2xf32>

// -----

// MLIR does not check that these shapes agree.
%t = "my.value"() : () -> tensor<4xf32>
// CHECK: tensor<4xf32> into tensor<f32>
%0 = "tensor.collapse_shape"(%t) {reassociation = []} : (tensor<4xf32>) -> tensor<f32>
// CHECK: output_shape [3, 2]
%1 = "tensor.expand_shape"(%t) {reassociation = [[0, 1]], static_output_shape = array<i64: 3, 2>} : (tensor<4xf32>) -> tensor<2x2xf32>

// -----

%t, %i = "my.values"() : () -> (tensor<4xf32>, tensor<2x1xi32>)
// A second source.
// CHECK: "tensor.extract_slice"(%0#0, %0#0) <{operandSegmentSizes = array<i32: 2, 0, 0, 0>,
%0 = "tensor.extract_slice"(%t, %t) <{operandSegmentSizes = array<i32: 2, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<2xf32>
// An attribute that has a property's name, but not its kind.
// CHECK: <{gather_dims = array<i64: 0>}> {unique = "no"}
%1 = "tensor.gather"(%t, %i) <{gather_dims = array<i64: 0>}> {unique = "no"} : (tensor<4xf32>, tensor<2x1xi32>) -> tensor<2x1xf32>

// -----

// MLIR's checks of these overflow.
%t = "my.value"() : () -> tensor<4x4xf32>
// CHECK: <{dim = -9223372036854775808 : i64}>
%0 = "tensor.concat"(%t) <{dim = -9223372036854775808}> : (tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK: "tensor.collapse_shape"
%1 = "tensor.collapse_shape"(%t) <{reassociation = [[4294967296, 1]]}> : (tensor<4x4xf32>) -> tensor<16xf32>
// CHECK: static_strides = array<i64: 1, 9223372036854775807>
%2 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 2, 2>, static_sizes = array<i64: 2, 2>, static_strides = array<i64: 1, 9223372036854775807>}> : (tensor<4x4xf32>) -> tensor<2x2xf32>
