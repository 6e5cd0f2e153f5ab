%t, %u, %i = "my.values"() : () -> (tensor<4x?xf32>, tensor<*xi1>, index)
%0 = tensor.dim %t, %i : tensor<4x?xf32>
%1 = tensor.dim {my.note} %u, %i : tensor<*xi1>
%2 = tensor.rank %t : tensor<4x?xf32>
%3 = tensor.rank %u {my.note} : tensor<*xi1>

// -----

%t, %i = "my.values"() : () -> (tensor<f32>, index)
// expected-error @below {{asks for a dimension of tensor<f32>, which has none}}
%0 = tensor.dim %t, %i : tensor<f32>

// -----

%m = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'tensor' must be a tensor type, but is memref<4xf32>}}
%0 = tensor.rank %m : memref<4xf32>

// -----

%t, %s, %i = "my.values"() : () -> (tensor<4x?xf32>, tensor<!my.thing>, index)
%0 = tensor.extract %t[%i, %i] : tensor<4x?xf32>
%1 = tensor.extract %s[] {my.note} : tensor<!my.thing>
%2 = tensor.insert %0 into %t[%i, %i] : tensor<4x?xf32>
%3 = tensor.insert %1 into %s[] {my.note} : tensor<!my.thing>

// -----

%t, %i = "my.values"() : () -> (tensor<4x?xf32>, index)
// expected-error @below {{needs one index for each dimension of tensor<4x?xf32>, which makes 2, but has 1}}
%0 = tensor.extract %t[%i] : tensor<4x?xf32>

// -----

%t = "my.values"() : () -> tensor<*xf32>
// expected-error @below {{operand 'tensor' must be a ranked tensor, but is tensor<*xf32>}}
%0 = tensor.extract %t[] : tensor<*xf32>

// -----

%t = "my.values"() : () -> tensor<f32>
// expected-error @below {{result 'result' must be f32 (as Element is), but is f64}}
%0 = "tensor.extract"(%t) : (tensor<f32>) -> f64

// -----

%t, %f = "my.values"() : () -> (tensor<4xf32>, f32)
// expected-error @below {{needs one index for each dimension of tensor<4xf32>, which makes 1, but has 0}}
%0 = tensor.insert %f into %t[] : tensor<4xf32>

// -----

%t, %f = "my.values"() : () -> (tensor<f32>, f64)
// expected-error @below {{operand 'dest' must be a shaped type whose elements are f64 (as Element is), but is tensor<f32>}}
%0 = "tensor.insert"(%f, %t) : (f64, tensor<f32>) -> tensor<f32>

// -----

%t, %f, %i = "my.values"() : () -> (tensor<1xf32>, f32, index)
// expected-error @below {{result 'result' must be tensor<1xf32> (as T is), but is tensor<?xf32>}}
%0 = "tensor.insert"(%f, %t, %i) : (f32, tensor<1xf32>, index) -> tensor<?xf32>
