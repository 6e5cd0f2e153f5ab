%t, %u, %s, %d = "my.values"() : () -> (tensor<4x2xf32>, tensor<*xf32>, tensor<1xi32>, tensor<?xindex>)
%0 = tensor.reshape %t(%s) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<8xf32>
%1 = tensor.reshape %u(%d) {my.note} : (tensor<*xf32>, tensor<?xindex>) -> tensor<*xf32>

// -----

%t, %s = "my.values"() : () -> (tensor<4x2xf32>, tensor<1xi32>)
// expected-error @below {{needs the same number of elements in tensor<4x2xf32> and tensor<9xf32>}}
%0 = tensor.reshape %t(%s) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<9xf32>

// -----

%t, %s = "my.values"() : () -> (tensor<4x2xf32>, tensor<1xi32>)
// expected-error @below {{needs the same element type in tensor<4x2xf32> and tensor<8xi32>}}
%0 = tensor.reshape %t(%s) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<8xi32>

// -----

%t, %s = "my.values"() : () -> (tensor<4x2xf32>, tensor<2xi32>)
// expected-error @below {{needs a shape of exactly 1 sizes for tensor<8xf32>, but has tensor<2xi32>}}
%0 = tensor.reshape %t(%s) : (tensor<4x2xf32>, tensor<2xi32>) -> tensor<8xf32>

// -----

%t, %s = "my.values"() : () -> (tensor<4x2xf32>, tensor<?xi32>)
// expected-error @below {{needs a shape of exactly 1 sizes for tensor<8xf32>, but has tensor<?xi32>}}
%0 = tensor.reshape %t(%s) : (tensor<4x2xf32>, tensor<?xi32>) -> tensor<8xf32>

// -----

%t, %s = "my.values"() : () -> (tensor<4x2xf32>, tensor<1x1xi32>)
// expected-error @below {{needs its sizes in a tensor of rank 1, not tensor<1x1xi32>}}
%0 = tensor.reshape %t(%s) : (tensor<4x2xf32>, tensor<1x1xi32>) -> tensor<8xf32>

// -----

%t, %s = "my.values"() : () -> (tensor<4x2xf32>, tensor<1xf32>)
// expected-error @below {{operand 'shape' must be a shaped type whose elements are a signless integer type or index, but is tensor<1xf32>}}
%0 = tensor.reshape %t(%s) : (tensor<4x2xf32>, tensor<1xf32>) -> tensor<8xf32>

// -----

%t, %u, %n = "my.values"() : () -> (tensor<4x2x?x3xf32>, tensor<1x1xf32>, index)
%0 = tensor.collapse_shape %t [[0, 1], [2, 3]] : tensor<4x2x?x3xf32> into tensor<8x?xf32>
%1 = tensor.collapse_shape %u [] {my.note} : tensor<1x1xf32> into tensor<f32>
%2 = tensor.expand_shape %0 [[0, 1], [2, 3]] output_shape [2, 4, %n, 3] : tensor<8x?xf32> into tensor<2x4x?x3xf32>
%3 = tensor.expand_shape %1 [] output_shape [1] {my.note} : tensor<f32> into tensor<1xf32>

// -----

%t = "my.values"() : () -> tensor<4x2xf32>
// expected-error @below {{has groups that collapse tensor<4x2xf32> to the shape [8], which tensor<?xf32> does not have}}
%0 = tensor.collapse_shape %t [[0, 1]] : tensor<4x2xf32> into tensor<?xf32>

// -----

%t = "my.values"() : () -> tensor<4x2xf32>
// expected-error @below {{needs the same element type in tensor<4x2xf32> and tensor<8xi32>}}
%0 = tensor.collapse_shape %t [[0, 1]] : tensor<4x2xf32> into tensor<8xi32>

// -----

%t = "my.values"() : () -> tensor<4x2xf32>
// expected-error @below {{property 'reassociation' must be groups of dimensions that count up from 0, such as [[0, 1], [2]], but is [[1, 0]]}}
%0 = tensor.collapse_shape %t [[1, 0]] : tensor<4x2xf32> into tensor<8xf32>

// -----

%t = "my.values"() : () -> tensor<4x2xf32>
// expected-error @below {{needs groups that hold each dimension of the shape [4, 2] and no more}}
%0 = tensor.collapse_shape %t [[0]] : tensor<4x2xf32> into tensor<4xf32>

// -----

%t = "my.values"() : () -> tensor<4x2xf32>
// expected-error @below {{cannot have an empty group}}
%0 = tensor.collapse_shape %t [[0, 1], []] : tensor<4x2xf32> into tensor<8x1xf32>

// -----

%t = "my.values"() : () -> tensor<4x2xf32>
// expected-error @below {{has no groups, which needs every size to be 1, but the expanded shape is [4, 2]}}
%0 = tensor.collapse_shape %t [] : tensor<4x2xf32> into tensor<8xf32>

// -----

%t = "my.values"() : () -> tensor<4x2xf32>
// expected-error @below {{goes the wrong way, from rank 2 to rank 3}}
%0 = tensor.collapse_shape %t [[0], [1], [2]] : tensor<4x2xf32> into tensor<4x2x1xf32>

// -----

%t, %n = "my.values"() : () -> (tensor<8xf32>, index)
// expected-error @below {{has groups that collapse tensor<3x2xf32> to the shape [6], which tensor<8xf32> does not have}}
%0 = tensor.expand_shape %t [[0, 1]] output_shape [3, 2] : tensor<8xf32> into tensor<3x2xf32>

// -----

%t, %n = "my.values"() : () -> (tensor<8xf32>, index)
// expected-error @below {{is given the output shape [4], but yields tensor<4x2xf32>}}
%0 = tensor.expand_shape %t [[0, 1]] output_shape [4] : tensor<8xf32> into tensor<4x2xf32>

// -----

%t, %n = "my.values"() : () -> (tensor<8xf32>, index)
// expected-error @below {{has groups that collapse tensor<?x2xf32> to the shape [?], which tensor<8xf32> does not have}}
%0 = tensor.expand_shape %t [[0, 1]] output_shape [%n, 2] : tensor<8xf32> into tensor<?x2xf32>

// -----

%t, %n = "my.values"() : () -> (tensor<8xf32>, index)
// expected-error @below {{goes the wrong way, from rank 1 to rank 0}}
%0 = tensor.expand_shape %t [] output_shape [] : tensor<8xf32> into tensor<f32>
