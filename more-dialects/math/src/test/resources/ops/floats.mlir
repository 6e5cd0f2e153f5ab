%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.atan2 %f, %f : f32
%1 = math.atan2 %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.atan2 %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x, %y = "my.values"() : () -> (f32, f64)
// expected-error @below {{operand 'rhs' must be f32 (as T is), but is f64}}
%0 = "math.atan2"(%x, %y) : (f32, f64) -> f32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.copysign %f, %f : f32
%1 = math.copysign %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.copysign %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x, %y = "my.values"() : () -> (f32, f64)
// expected-error @below {{operand 'rhs' must be f32 (as T is), but is f64}}
%0 = "math.copysign"(%x, %y) : (f32, f64) -> f32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.powf %f, %f : f32
%1 = math.powf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.powf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x, %y = "my.values"() : () -> (f32, f64)
// expected-error @below {{operand 'rhs' must be f32 (as T is), but is f64}}
%0 = "math.powf"(%x, %y) : (f32, f64) -> f32

// -----

%x, %y = "my.values"() : () -> (tensor<4xf32>, tensor<*xf32>)
// expected-error @below {{operand 'rhs' must be tensor<4xf32> (as T is), but is tensor<*xf32>}}
%0 = "math.powf"(%x, %y) : (tensor<4xf32>, tensor<*xf32>) -> tensor<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.fma %f, %f, %f : f32
%1 = math.fma %v, %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.fma %t, %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x, %y, %z = "my.values"() : () -> (tensor<?xf32>, tensor<4xf32>, tensor<5xf32>)
// expected-error @below {{needs shapes that can be equal, which those of tensor<4xf32> and tensor<5xf32> cannot}}
%0 = "math.fma"(%x, %y, %z) : (tensor<?xf32>, tensor<4xf32>, tensor<5xf32>) -> tensor<?xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.clampf %f to [%f, %f] : f32
%1 = math.clampf %v to [%v, %v] fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.clampf %t to [%t, %t] fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'value' must be a float type, or a vector or tensor of that, but is i32}}
%0 = math.clampf %x to [%x, %x] : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0:2 = math.sincos %f : f32
%1:2 = math.sincos %v fastmath<afn> {my.note} : vector<2x[4]xbf16>

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{result 'cos' must be f32 (as T is), but is f64}}
%0:2 = "math.sincos"(%x) : (f32) -> (f32, f64)

// -----

%f, %i, %t, %n = "my.values"() : () -> (f64, index, tensor<?xf16>, tensor<4xi8>)
%0 = math.fpowi %f, %i : f64, index
%1 = math.fpowi %t, %n fastmath<fast> : tensor<?xf16>, tensor<4xi8>

// -----

%v, %i = "my.values"() : () -> (vector<4xf32>, i32)
// expected-error @below {{needs an exponent of the same shape as its base, but has i32 for vector<4xf32>}}
%0 = math.fpowi %v, %i : vector<4xf32>, i32

// -----

%v, %i = "my.values"() : () -> (vector<4xf32>, tensor<4xi32>)
// expected-error @below {{needs an exponent of the same shape as its base, but has tensor<4xi32> for vector<4xf32>}}
%0 = math.fpowi %v, %i : vector<4xf32>, tensor<4xi32>

// -----

%f = "my.values"() : () -> f32
// expected-error @below {{operand 'rhs' must be a signless integer type or index, or a vector or tensor of that, but is f32}}
%0 = math.fpowi %f, %f : f32, f32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.isfinite %f : f32
%1 = math.isfinite %v {fastmath = #arith.fastmath<nsz>} : vector<2x[4]xbf16>
%2 = math.isfinite %t : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xf32>
// expected-error @below {{result 'result' must be vector<4xi1>, but is i1}}
%0 = "math.isfinite"(%x) : (vector<4xf32>) -> i1

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.isinf %f : f32
%1 = math.isinf %v {fastmath = #arith.fastmath<nsz>} : vector<2x[4]xbf16>
%2 = math.isinf %t : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xf32>
// expected-error @below {{result 'result' must be vector<4xi1>, but is vector<4xi8>}}
%0 = "math.isinf"(%x) : (vector<4xf32>) -> vector<4xi8>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.isnan %f : f32
%1 = math.isnan %v {fastmath = #arith.fastmath<nsz>} : vector<2x[4]xbf16>
%2 = math.isnan %t : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xf32>
// expected-error @below {{result 'result' must be vector<4xi1>, but is vector<2xi1>}}
%0 = "math.isnan"(%x) : (vector<4xf32>) -> vector<2xi1>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.isnormal %f : f32
%1 = math.isnormal %v {fastmath = #arith.fastmath<nsz>} : vector<2x[4]xbf16>
%2 = math.isnormal %t : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xf32>
// expected-error @below {{result 'result' must be vector<4xi1>, but is tensor<4xi1>}}
%0 = "math.isnormal"(%x) : (vector<4xf32>) -> tensor<4xi1>
