%t, %i = "my.values"() : () -> (tensor<4x5x6xf32>, tensor<?x2xi32>)
%0 = tensor.gather %t[%i] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<?x1x5x1xf32>
%1 = tensor.gather %t[%i] gather_dims([0, 1]) unique {my.note} : (tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<?x6xf32>
%2 = tensor.scatter %0 into %t[%i] scatter_dims([0, 2]) unique : (tensor<?x1x5x1xf32>, tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<4x5x6xf32>
%3 = tensor.scatter %1 into %t[%i] scatter_dims([0, 1]) unique {my.note} : (tensor<?x6xf32>, tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<4x5x6xf32>

// -----

%t, %i = "my.values"() : () -> (tensor<4x5x6xf32>, tensor<?x2xi32>)
// expected-error @below {{needs at least one dimension to index}}
%0 = tensor.gather %t[%i] gather_dims([]) : (tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<?x5xf32>

// -----

%t, %i = "my.values"() : () -> (tensor<4x5x6xf32>, tensor<?x2xi32>)
// expected-error @below {{needs indices whose last size is 1, one for each dimension indexed, but has tensor<?x2xi32>}}
%0 = tensor.gather %t[%i] gather_dims([0]) : (tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<?x5x6xf32>

// -----

%t, %i = "my.values"() : () -> (tensor<4x5x6xf32>, tensor<?x2xi32>)
// expected-error @below {{needs dimensions of tensor<4x5x6xf32> in rising order, but has [2, 0]}}
%0 = tensor.gather %t[%i] gather_dims([2, 0]) : (tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<?x5xf32>

// -----

%t, %i = "my.values"() : () -> (tensor<4x5x6xf32>, tensor<?x2xi32>)
// expected-error @below {{needs dimensions of tensor<4x5x6xf32> in rising order, but has [0, 3]}}
%0 = tensor.gather %t[%i] gather_dims([0, 3]) : (tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<?x5xf32>

// -----

%t, %i = "my.values"() : () -> (tensor<4x5x6xf32>, tensor<?x2xi32>)
// expected-error @below {{needs slices of the type tensor<?x1x5x1xf32> or tensor<?x5xf32>, but has tensor<?x1x5xf32>}}
%0 = tensor.gather %t[%i] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<?x1x5xf32>

// -----

%t, %i, %s = "my.values"() : () -> (tensor<4x5x6xf32>, tensor<?x2xi32>, tensor<?x6xf32>)
// expected-error @below {{needs the promise 'unique', that no coordinates are repeated}}
%0 = tensor.scatter %s into %t[%i] scatter_dims([0, 1]) : (tensor<?x6xf32>, tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<4x5x6xf32>

// -----

%t, %i, %s = "my.values"() : () -> (tensor<4x5x6xf32>, tensor<?x2xi32>, tensor<?x6xf32>)
// expected-error @below {{needs slices of the type tensor<?x1x5x1xf32> or tensor<?x5xf32>, but has tensor<?x6xf32>}}
%0 = tensor.scatter %s into %t[%i] scatter_dims([0, 2]) unique : (tensor<?x6xf32>, tensor<4x5x6xf32>, tensor<?x2xi32>) -> tensor<4x5x6xf32>
