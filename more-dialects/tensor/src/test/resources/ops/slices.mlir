%t, %n = "my.values"() : () -> (tensor<8x?x4xf32>, index)
%0 = tensor.extract_slice %t[0, %n, 3] [4, %n, 1] [2, 1, %n] : tensor<8x?x4xf32> to tensor<4x?x1xf32>
%1 = tensor.extract_slice %t[7, 0, 0] [1, 1, 4] [1, 1, 1] {my.note} : tensor<8x?x4xf32> to tensor<4xf32>
%2 = tensor.insert_slice %0 into %t[0, %n, 3] [4, %n, 1] [2, 1, %n] : tensor<4x?x1xf32> into tensor<8x?x4xf32>
%3 = tensor.insert_slice %1 into %t[7, 0, 0] [1, 1, 4] [1, 1, 1] {my.note} : tensor<4xf32> into tensor<8x?x4xf32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs a slice of the shape [2], with or without its dimensions of size 1, but has tensor<?xf32>}}
%0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<?xf32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs the same element type in tensor<4xf32> and tensor<2xi32>}}
%0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<2xi32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{reaches past the end of dimension 0 of tensor<4xf32>}}
%0 = tensor.extract_slice %t[0] [2] [4] : tensor<4xf32> to tensor<2xf32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{reaches past the end of dimension 0 of tensor<4xf32>}}
%0 = tensor.extract_slice %t[4] [0] [1] : tensor<4xf32> to tensor<0xf32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{cannot have the negative offset -1}}
%0 = tensor.extract_slice %t[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs a list of offsets of length 1, but has one of length 2}}
%0 = tensor.extract_slice %t[0, 0] [2] [1] : tensor<4xf32> to tensor<2xf32>

// -----

%t = "my.values"() : () -> tensor<4xf32>
// expected-error @below {{needs a slice of the shape [2], with or without its dimensions of size 1, but has tensor<1x2xf32>}}
%0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<1x2xf32>

// -----

%s, %t = "my.values"() : () -> (tensor<2xf32>, tensor<4xf32>)
// expected-error @below {{reaches past the end of dimension 0 of tensor<4xf32>}}
%0 = tensor.insert_slice %s into %t[3] [2] [1] : tensor<2xf32> into tensor<4xf32>

// -----

%s, %t = "my.values"() : () -> (tensor<2xf32>, tensor<4xf32>)
// expected-error @below {{needs a slice of the shape [3], with or without its dimensions of size 1, but has tensor<2xf32>}}
%0 = tensor.insert_slice %s into %t[0] [3] [1] : tensor<2xf32> into tensor<4xf32>

// -----

%s, %t = "my.values"() : () -> (tensor<2xf32>, tensor<4x2xf32>)
%0 = scf.forall (%i) in (2) shared_outs(%out = %t) -> (tensor<4x2xf32>) {
  scf.forall.in_parallel {
    tensor.parallel_insert_slice %s into %out[%i, 0] [1, 2] [1, 1] {my.note} : tensor<2xf32> into tensor<4x2xf32>
  }
}

// -----

%s, %t = "my.values"() : () -> (tensor<2xf32>, tensor<4x2xf32>)
%0 = scf.forall (%i) in (2) shared_outs(%out = %t) -> (tensor<4x2xf32>) {
  scf.forall.in_parallel {
    // expected-error @below {{reaches past the end of dimension 1 of tensor<4x2xf32>}}
    tensor.parallel_insert_slice %s into %out[%i, 1] [1, 2] [1, 1] : tensor<2xf32> into tensor<4x2xf32>
  }
}

// -----

%s, %t = "my.values"() : () -> (tensor<2xf32>, tensor<4x2xf32>)
%0 = scf.forall (%i) in (2) shared_outs(%out = %t) -> (tensor<4x2xf32>) {
  // expected-error @below {{can hold only writes to the loop's shared tensors, which 'tensor.parallel_insert_slice' is not}}
  scf.forall.in_parallel {
    tensor.parallel_insert_slice %s into %t[%i, 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<4x2xf32>
  }
}

// -----

%s, %t = "my.values"() : () -> (tensor<2xf32>, tensor<4x2xf32>)
// expected-error @below {{must be directly inside 'scf.forall.in_parallel'}}
tensor.parallel_insert_slice %s into %t[0, 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<4x2xf32>
