%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.absf %f : f32
%1 = math.absf %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.absf %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is i32}}
%0 = math.absf %x : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.acos %f : f32
%1 = math.acos %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.acos %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is index}}
%0 = math.acos %x : index

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.acosh %f : f32
%1 = math.acosh %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.acosh %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
%0 = math.acosh %x : memref<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.asin %f : f32
%1 = math.asin %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.asin %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> complex<f32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is complex<f32>}}
%0 = math.asin %x : complex<f32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.asinh %f : f32
%1 = math.asinh %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.asinh %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xi1>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is vector<4xi1>}}
%0 = math.asinh %x : vector<4xi1>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.atan %f : f32
%1 = math.atan %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.atan %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is i32}}
%0 = math.atan %x : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.atanh %f : f32
%1 = math.atanh %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.atanh %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is index}}
%0 = math.atanh %x : index

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.cbrt %f : f32
%1 = math.cbrt %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.cbrt %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
%0 = math.cbrt %x : memref<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.ceil %f : f32
%1 = math.ceil %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.ceil %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> complex<f32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is complex<f32>}}
%0 = math.ceil %x : complex<f32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.cos %f : f32
%1 = math.cos %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.cos %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xi1>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is vector<4xi1>}}
%0 = math.cos %x : vector<4xi1>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.cosh %f : f32
%1 = math.cosh %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.cosh %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is i32}}
%0 = math.cosh %x : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.erf %f : f32
%1 = math.erf %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.erf %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is index}}
%0 = math.erf %x : index

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.erfc %f : f32
%1 = math.erfc %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.erfc %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
%0 = math.erfc %x : memref<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.exp %f : f32
%1 = math.exp %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.exp %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> complex<f32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is complex<f32>}}
%0 = math.exp %x : complex<f32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.exp2 %f : f32
%1 = math.exp2 %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.exp2 %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xi1>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is vector<4xi1>}}
%0 = math.exp2 %x : vector<4xi1>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.expm1 %f : f32
%1 = math.expm1 %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.expm1 %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is i32}}
%0 = math.expm1 %x : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.floor %f : f32
%1 = math.floor %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.floor %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is index}}
%0 = math.floor %x : index

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.log %f : f32
%1 = math.log %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.log %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
%0 = math.log %x : memref<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.log10 %f : f32
%1 = math.log10 %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.log10 %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> complex<f32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is complex<f32>}}
%0 = math.log10 %x : complex<f32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.log1p %f : f32
%1 = math.log1p %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.log1p %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xi1>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is vector<4xi1>}}
%0 = math.log1p %x : vector<4xi1>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.log2 %f : f32
%1 = math.log2 %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.log2 %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is i32}}
%0 = math.log2 %x : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.round %f : f32
%1 = math.round %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.round %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is index}}
%0 = math.round %x : index

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.roundeven %f : f32
%1 = math.roundeven %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.roundeven %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
%0 = math.roundeven %x : memref<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.rsqrt %f : f32
%1 = math.rsqrt %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.rsqrt %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> complex<f32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is complex<f32>}}
%0 = math.rsqrt %x : complex<f32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.sin %f : f32
%1 = math.sin %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.sin %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xi1>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is vector<4xi1>}}
%0 = math.sin %x : vector<4xi1>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.sinh %f : f32
%1 = math.sinh %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.sinh %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is i32}}
%0 = math.sinh %x : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.sqrt %f : f32
%1 = math.sqrt %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.sqrt %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is index}}
%0 = math.sqrt %x : index

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.tan %f : f32
%1 = math.tan %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.tan %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
%0 = math.tan %x : memref<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.tanh %f : f32
%1 = math.tanh %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.tanh %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> complex<f32>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is complex<f32>}}
%0 = math.tanh %x : complex<f32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = math.trunc %f : f32
%1 = math.trunc %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = math.trunc %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> vector<4xi1>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is vector<4xi1>}}
%0 = math.trunc %x : vector<4xi1>

// -----

%x = "my.values"() : () -> tensor<?xf32>
// expected-error @below {{result 'result' must be tensor<?xf32> (as T is), but is tensor<4xf32>}}
%0 = "math.exp"(%x) : (tensor<?xf32>) -> tensor<4xf32>
