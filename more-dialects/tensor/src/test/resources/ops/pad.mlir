%t, %f, %n = "my.values"() : () -> (tensor<4x?xf32>, f32, index)
%0 = tensor.pad %t low[1, %n] high[2, 0] {
^bb0(%i: index, %j: index):
  tensor.yield %f : f32
} : tensor<4x?xf32> to tensor<7x?xf32>
%1 = tensor.pad %t nofold low[%n, 0] high[%n, -1] {
^bb0(%i: index, %j: index):
  tensor.yield %f : f32
} {my.note} : tensor<4x?xf32> to tensor<9x9xf32>

// -----

%t, %f = "my.values"() : () -> (tensor<4xf32>, f32)
// expected-error @below {{pads its source to the shape [6], but yields tensor<?xf32>}}
%0 = tensor.pad %t low[1] high[1] {
^bb0(%i: index):
  tensor.yield %f : f32
} : tensor<4xf32> to tensor<?xf32>

// -----

%t, %f = "my.values"() : () -> (tensor<4xf32>, f32)
// expected-error @below {{pads its source to the shape [6], but yields tensor<7xf32>}}
%0 = tensor.pad %t low[1] high[1] {
^bb0(%i: index):
  tensor.yield %f : f32
} : tensor<4xf32> to tensor<7xf32>

// -----

%t, %f = "my.values"() : () -> (tensor<4xf32>, f32)
// expected-error @below {{needs a low and a high amount for each dimension of tensor<4xf32>, but has 2 and 1}}
%0 = tensor.pad %t low[1, 1] high[1] {
^bb0(%i: index):
  tensor.yield %f : f32
} : tensor<4xf32> to tensor<6xf32>

// -----

%t, %f = "my.values"() : () -> (tensor<4xf32>, f32)
// expected-error @below {{needs a body that takes one index for each dimension of tensor<6xf32>, but it takes 2}}
%0 = tensor.pad %t low[1] high[1] {
^bb0(%i: index, %j: index):
  tensor.yield %f : f32
} : tensor<4xf32> to tensor<6xf32>

// -----

%t, %f = "my.values"() : () -> (tensor<4xf32>, f32)
// expected-error @below {{needs a body that yields f32, but it yields index}}
%0 = tensor.pad %t low[1] high[1] {
^bb0(%i: index):
  tensor.yield %i : index
} : tensor<4xf32> to tensor<6xf32>
