// expected-error @+1 {{expected ':' and the attribute's type, but found '}'}}
"x.op"() {a = dense<[1, 2]>} : () -> ()

// -----

// expected-error @+1 {{elements need a vector, tensor or memref type, not i32}}
"x.op"() {a = dense<1> : i32} : () -> ()

// -----

// expected-error @+1 {{elements need a type with a static shape, not tensor<?xi32>}}
"x.op"() {a = dense<1> : tensor<?xi32>} : () -> ()

// -----

// expected-error @+1 {{these lists have the shape [2], unlike tensor<3xi32>}}
"x.op"() {a = dense<[1, 2]> : tensor<3xi32>} : () -> ()

// -----

// expected-error @+1 {{this list has the length 1, but the one before it has 2}}
"x.op"() {a = dense<[[1, 2], [3]]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error @+1 {{expected '[', as all elements must be nested equally deep, but found '2'}}
"x.op"() {a = dense<[[1], 2]> : tensor<2x1xi32>} : () -> ()

// -----

// expected-error @+1 {{expected ',' or ']', but found '2'}}
"x.op"() {a = dense<[1 2]> : tensor<2xi32>} : () -> ()

// -----

// expected-error @+1 {{'dense' needs all elements of tensor<2xi32> or one for a splat, but has 0 scalars}}
"x.op"() {a = dense<> : tensor<2xi32>} : () -> ()

// -----

// expected-error @+1 {{an integer literal cannot be a f32; add a decimal point, as in 1.0}}
"x.op"() {a = dense<[1, 2]> : tensor<2xf32>} : () -> ()

// -----

// expected-error @+1 {{a number with a decimal point needs a float type, not i32}}
"x.op"() {a = dense<1.0> : tensor<2xi32>} : () -> ()

// -----

// expected-error @+1 {{true and false need a type of one bit, not i32}}
"x.op"() {a = dense<true> : tensor<2xi32>} : () -> ()

// -----

// expected-error @+1 {{a negative value does not fit the unsigned type ui8}}
"x.op"() {a = dense<-1> : tensor<2xui8>} : () -> ()

// -----

// expected-error @+1 {{expected a complex number, as (real, imaginary), but found '1.0'}}
"x.op"() {a = dense<1.0> : tensor<2xcomplex<f32>>} : () -> ()

// -----

// expected-error @+1 {{3 bytes are neither one element of tensor<2xi16> nor all of them}}
"x.op"() {a = dense<"0x010203"> : tensor<2xi16>} : () -> ()

// -----

// expected-error @+1 {{expected "0x" followed by pairs of hexadecimal digits}}
"x.op"() {a = dense<"0x0g"> : tensor<1xi8>} : () -> ()

// -----

// expected-error @+1 {{expected "0x" followed by pairs of hexadecimal digits}}
"x.op"() {a = dense<"0x012"> : tensor<1xi8>} : () -> ()

// -----

// expected-error @+1 {{'sparse' has the index 3, outside dimension 0 of tensor<3xi32>}}
"x.op"() {a = sparse<[[3]], [1]> : tensor<3xi32>} : () -> ()

// -----

// expected-error @+1 {{'sparse' needs a row of 1 i64 indices for each value, but the indices are a tensor<1x2xi64>}}
"x.op"() {a = sparse<[[0, 0]], [1]> : tensor<3xi32>} : () -> ()

// -----

// expected-error @+1 {{'sparse' needs a list of 2 values of type i32, but they are a tensor<3xi32>}}
"x.op"() {a = sparse<[[0], [1]], [1, 2, 3]> : tensor<3xi32>} : () -> ()

// -----

// expected-error @+1 {{elements need a vector, tensor or memref type, not i32}}
"x.op"() {a = dense_resource<blob> : i32} : () -> ()

// -----

// expected-error @+1 {{a blob starts with its alignment in four bytes}}
{-# dialect_resources: {builtin: {blob: "0x01"}} #-}

// -----

// expected-error @+1 {{a blob's alignment must be a power of two, but is 3}}
{-# dialect_resources: {builtin: {blob: "0x0300000001"}} #-}

// -----

// expected-error @+1 {{expected "0x" followed by pairs of hexadecimal digits}}
{-# external_resources: {tool: {blob: "0x1"}} #-}

// -----

// expected-error @+1 {{expected 'dialect_resources' or 'external_resources', but found 'resources'}}
{-# resources: {} #-}
