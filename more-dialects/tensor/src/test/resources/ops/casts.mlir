%t, %u = "my.values"() : () -> (tensor<4xf32, "sparse">, tensor<*xui8>)
%0 = tensor.bitcast %t : tensor<4xf32, "sparse"> to tensor<?xsi32>
%1 = tensor.bitcast %u {my.note} : tensor<*xui8> to tensor<2xf8E5M2>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs elements of the same width in tensor<4xf32> and tensor<4xi64>}}
%0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi64>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs shapes that can be equal, which those of tensor<4xf32> and tensor<5xi32> cannot}}
%0 = tensor.bitcast %t : tensor<4xf32> to tensor<5xi32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{result 'dest' must be a shaped type whose elements are an integer type or a float type, but is tensor<4xindex>}}
%0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xindex>

// -----

%t, %u = "my.values"() : () -> (tensor<4x?xf32>, tensor<*xf32>)
%0 = tensor.cast %t : tensor<4x?xf32> to tensor<?x2xf32, "sparse">
%1 = tensor.cast %t {my.note} : tensor<4x?xf32> to tensor<*xf32>
%2 = tensor.cast %u : tensor<*xf32> to tensor<*xf32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs the same element type in tensor<4xf32> and tensor<4xi32>}}
%0 = tensor.cast %t : tensor<4xf32> to tensor<4xi32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs shapes that can be equal, which those of tensor<4xf32> and tensor<5xf32> cannot}}
%0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs shapes that can be equal, which those of tensor<4xf32> and tensor<4x1xf32> cannot}}
%0 = tensor.cast %t : tensor<4xf32> to tensor<4x1xf32>
