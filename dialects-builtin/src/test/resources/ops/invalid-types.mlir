// expected-error @+1 {{an integer can have 16777215 bits at most}}
"x.op"() {a = i16777216} : () -> ()

// -----

// expected-error @+1 {{'complex' parameter 'elementType' must be an integer type or a float type, but is index}}
"x.op"() {a = complex<index>} : () -> ()

// -----

// expected-error @+1 {{'complex' parameter 'elementType' must be an integer type or a float type, but is complex<f32>}}
"x.op"() {a = complex<complex<f32>>} : () -> ()

// -----

// expected-error @+1 {{expected '>', but found ','}}
"x.op"() {a = tuple<i32,>} : () -> ()

// -----

// expected-error @+1 {{expected '>', but found '1'}}
"x.op"() {a = tuple<1>} : () -> ()

// -----

// expected-error @+1 {{'vector' needs positive sizes, but has 0}}
"x.op"() {a = vector<0xf32>} : () -> ()

// -----

// expected-error @+1 {{a vector's sizes must be known; only tensors and memrefs take '?' or '*'}}
"x.op"() {a = vector<?xf32>} : () -> ()

// -----

// expected-error @+1 {{expected ']', but found 'xf32'}}
"x.op"() {a = vector<[4xf32>} : () -> ()

// -----

// expected-error @+1 {{'vector' holds integers, indices or floats, not complex<f32>}}
"x.op"() {a = vector<2xcomplex<f32>>} : () -> ()

// -----

// expected-error @+1 {{'tensor' cannot hold tensor<2xf32>}}
"x.op"() {a = tensor<2xtensor<2xf32>>} : () -> ()

// -----

// expected-error @+1 {{'tensor' cannot hold none}}
"x.op"() {a = tensor<2xnone>} : () -> ()

// -----

// expected-error @+1 {{expected a type, but found '-'}}
"x.op"() {a = tensor<-1xf32>} : () -> ()

// -----

// expected-error @+1 {{expected 'x' after a dimension, but found 'f32'}}
"x.op"() {a = tensor<4f32>} : () -> ()

// -----

// expected-error @+1 {{expected 'x' after a dimension, but found '>'}}
"x.op"() {a = tensor<4x4>} : () -> ()

// -----

// expected-error @+1 {{expected a type, but found 'f33'; did you mean 'f32'?}}
"x.op"() {a = tensor<4xf33>} : () -> ()

// -----

// expected-error @+1 {{expected 'x' after a dimension, but found ','}}
"x.op"() {a = tensor<4, f32>} : () -> ()

// -----

// expected-error @+1 {{this integer does not fit in 64 bits}}
"x.op"() {a = tensor<99999999999999999999xf32>} : () -> ()

// -----

// expected-error @+1 {{a tensor with no rank cannot have an encoding}}
"x.op"() {a = tensor<*xf32, "packed">} : () -> ()

// -----

// expected-error @+1 {{'memref' cannot hold tensor<2xf32>}}
"x.op"() {a = memref<2xtensor<2xf32>>} : () -> ()

// -----

// expected-error @+1 {{'memref' has rank 2, but its layout is for rank 1}}
"x.op"() {a = memref<2x2xf32, affine_map<(i) -> (i)>>} : () -> ()

// -----

// expected-error @+1 {{'memref' has rank 1, but its layout is for rank 2}}
"x.op"() {a = memref<2xf32, strided<[1, 1]>>} : () -> ()

// -----

// expected-error @+1 {{a memref with no rank cannot have a layout}}
"x.op"() {a = memref<*xf32, strided<[1]>>} : () -> ()

// -----

// expected-error @+1 {{nothing can follow a memref's memory space}}
"x.op"() {a = memref<2xf32, 1, 2>} : () -> ()

// -----

// expected-error @+1 {{'memref' takes an integer, a string, a dictionary or a registered dialect's attribute as its memory space, not 1.000000e+00 : f64}}
"x.op"() {a = memref<2xf32, 1.0>} : () -> ()

// -----

// expected-error @+1 {{expected '->', but found 'i32'}}
"x.op"() {a = (i32) i32} : () -> ()

// -----

// expected-error @+1 {{this '>' closes no bracket of its kind}}
"x.op"() {a = !x.t<[>} : () -> ()

// -----

// expected-error @+1 {{dialect 'builtin' has no type 'thing'}}
"x.op"() {a = !builtin.thing} : () -> ()

// -----

// expected-error @+1 {{the alias !missing has not been defined}}
"x.op"() {a = !missing} : () -> ()

// -----

!t = i32
// expected-error @+1 {{the alias !t is defined twice}}
!t = i64

// -----

// expected-error @+1 {{expected a type, but found 'int'}}
%0 = "x.op"() : () -> int

// -----

// expected-error @+1 {{expected a type, but found 'Tensor'; did you mean 'tensor'?}}
%0 = "x.op"() : () -> Tensor<4xf32>
