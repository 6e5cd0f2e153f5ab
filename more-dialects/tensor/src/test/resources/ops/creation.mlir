%n = "my.values"() : () -> index
%0 = tensor.empty() : tensor<f32>
%1 = tensor.empty(%n, %n) {my.note} : tensor<?x4x?xi8, "sparse">

// -----

// expected-error @below {{needs one size for each '?' in the shape of tensor<?xf32>, which makes 1, but has 0}}
%0 = tensor.empty() : tensor<?xf32>

// -----

// expected-error @below {{result 'result' must be a ranked tensor, but is tensor<*xf32>}}
%0 = tensor.empty() : tensor<*xf32>

// -----

%f = "my.values"() : () -> f32
%0 = tensor.from_elements %f : tensor<f32>
%1 = tensor.from_elements %f, %f, %f, %f {my.note} : tensor<2x2xf32>
%2 = tensor.from_elements : tensor<0xf32>

// -----

%f = "my.values"() : () -> f32
// expected-error @below {{needs 2 elements for tensor<2xf32>, but has 1}}
%0 = tensor.from_elements %f : tensor<2xf32>

// -----

%f = "my.values"() : () -> f32
// expected-error @below {{needs a type with a static shape, not tensor<?xf32>}}
%0 = tensor.from_elements %f : tensor<?xf32>

// -----

%f, %x, %n = "my.values"() : () -> (f32, !my.thing, index)
%0 = tensor.splat %f : tensor<2x2xf32>
%1 = tensor.splat %x[%n] {my.note} : tensor<?x!my.thing>

// -----

%f, %n = "my.values"() : () -> (f32, index)
// expected-error @below {{needs one size for each '?' in the shape of tensor<2xf32>, which makes 0, but has 1}}
%0 = tensor.splat %f[%n] : tensor<2xf32>

// -----

%f = "my.values"() : () -> f32
// expected-error @below {{result 'aggregate' must be a shaped type whose elements are f32 (as Element is), but is tensor<2xi32>}}
%0 = "tensor.splat"(%f) : (f32) -> tensor<2xi32>

// -----

%f, %n = "my.values"() : () -> (f32, index)
%0 = tensor.generate %n {
^bb0(%i: index, %j: index):
  tensor.yield %j {my.note} : index
} {my.note} : tensor<?x3xindex>
%1 = tensor.generate {
  tensor.yield %f : f32
} : tensor<f32>

// -----

%f = "my.values"() : () -> f32
// expected-error @below {{needs one size for each '?' in the shape of tensor<?xf32>, which makes 1, but has 0}}
%0 = tensor.generate {
^bb0(%i: index):
  tensor.yield %f : f32
} : tensor<?xf32>

// -----

%f = "my.values"() : () -> f32
// expected-error @below {{needs a body that takes one index for each dimension of tensor<2x2xf32>, but it takes 1}}
%0 = tensor.generate {
^bb0(%i: index):
  tensor.yield %f : f32
} : tensor<2x2xf32>

// -----

%f = "my.values"() : () -> f32
// expected-error @below {{argument #0 of region 'body' must be index, but is i32}}
%0 = tensor.generate {
^bb0(%i: i32):
  tensor.yield %f : f32
} : tensor<2xf32>

// -----

%f = "my.values"() : () -> f32
// expected-error @below {{needs a body that yields f64, but it yields f32}}
%0 = tensor.generate {
^bb0(%i: index):
  tensor.yield %f : f32
} : tensor<2xf64>

// -----

%f = "my.values"() : () -> f32
"my.holder"() ({
  // expected-error @below {{must be directly inside 'tensor.generate' or 'tensor.pad'}}
  tensor.yield %f : f32
}) : () -> ()
