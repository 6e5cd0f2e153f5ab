%a, %b = "my.values"() : () -> (tensor<2x?xf32>, tensor<3x4xf32>)
%0 = tensor.concat dim(0) %a, %b : (tensor<2x?xf32>, tensor<3x4xf32>) -> tensor<5x4xf32>
%1 = tensor.concat dim(1) %a, %a {my.note} : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<?x7xf32>
%2 = tensor.concat dim(1) %b : (tensor<3x4xf32>) -> tensor<3x4xf32>

// -----

// expected-error @below {{needs at least one tensor to join}}
%0 = tensor.concat dim(0) : () -> tensor<?xf32>

// -----

%a, %b = "my.values"() : () -> (tensor<2x4xf32>, tensor<2x4xf32>)
// expected-error @below {{cannot join along dimension 2 of tensor<2x4xf32>}}
%0 = tensor.concat dim(2) %a, %b : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<4x4xf32>

// -----

%a, %b = "my.values"() : () -> (tensor<2x4xf32>, tensor<2x5xf32>)
// expected-error @below {{joins tensors whose dimension 1 has the sizes 4 and 5}}
%0 = tensor.concat dim(0) %a, %b : (tensor<2x4xf32>, tensor<2x5xf32>) -> tensor<4x?xf32>

// -----

%a, %b = "my.values"() : () -> (tensor<2x4xf32>, tensor<2x4xi32>)
// expected-error @below {{needs the same element type in tensor<2x4xf32> and tensor<2x4xi32>}}
%0 = tensor.concat dim(0) %a, %b : (tensor<2x4xf32>, tensor<2x4xi32>) -> tensor<4x4xf32>

// -----

%a, %b = "my.values"() : () -> (tensor<2x4xf32>, tensor<2xf32>)
// expected-error @below {{needs the same rank in tensor<2x4xf32> and tensor<2xf32>}}
%0 = tensor.concat dim(0) %a, %b : (tensor<2x4xf32>, tensor<2xf32>) -> tensor<4x4xf32>

// -----

%a, %b = "my.values"() : () -> (tensor<2x4xf32>, tensor<2x4xf32>)
// expected-error @below {{joins its tensors into tensor<4x4xf32>, which cannot be tensor<5x4xf32>}}
%0 = tensor.concat dim(0) %a, %b : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<5x4xf32>

// -----

%a, %b = "my.values"() : () -> (tensor<2x4xf32>, tensor<2x4xf32>)
// expected-error @below {{joins its tensors into tensor<4x4xf32>, which cannot be tensor<4x4xf64>}}
%0 = tensor.concat dim(0) %a, %b : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<4x4xf64>
