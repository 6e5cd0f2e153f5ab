%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.addf %f, %f : f32
%1 = arith.addf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.addf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is i32}}
%0 = arith.addf %x, %x : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.subf %f, %f : f32
%1 = arith.subf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.subf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is index}}
%0 = arith.subf %x, %x : index

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.mulf %f, %f : f32
%1 = arith.mulf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.mulf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
%0 = arith.mulf %x, %x : memref<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.divf %f, %f : f32
%1 = arith.divf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.divf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> complex<f32>
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is complex<f32>}}
%0 = arith.divf %x, %x : complex<f32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.remf %f, %f : f32
%1 = arith.remf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.remf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> tensor<2xi1>
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is tensor<2xi1>}}
%0 = arith.remf %x, %x : tensor<2xi1>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.maximumf %f, %f : f32
%1 = arith.maximumf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.maximumf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> i32
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is i32}}
%0 = arith.maximumf %x, %x : i32

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.minimumf %f, %f : f32
%1 = arith.minimumf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.minimumf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> index
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is index}}
%0 = arith.minimumf %x, %x : index

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.maxnumf %f, %f : f32
%1 = arith.maxnumf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.maxnumf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> memref<4xf32>
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
%0 = arith.maxnumf %x, %x : memref<4xf32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.minnumf %f, %f : f32
%1 = arith.minnumf %v, %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.minnumf %t, %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> complex<f32>
// expected-error @below {{operand 'lhs' must be a float type, or a vector or tensor of that, but is complex<f32>}}
%0 = arith.minnumf %x, %x : complex<f32>

// -----

%f, %v, %t = "my.values"() : () -> (f32, vector<2x[4]xbf16>, tensor<*xf8E4M3FN>)
%0 = arith.negf %f : f32
%1 = arith.negf %v fastmath<ninf, nnan> {my.note} : vector<2x[4]xbf16>
%2 = arith.negf %t fastmath<fast> : tensor<*xf8E4M3FN>

// -----

%x = "my.values"() : () -> tensor<2xi1>
// expected-error @below {{operand 'operand' must be a float type, or a vector or tensor of that, but is tensor<2xi1>}}
%0 = arith.negf %x : tensor<2xi1>

// -----

%f = "my.values"() : () -> f64
%0 = arith.addf %f, %f fastmath<none> : f64
%1 = arith.addf %f, %f fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn> : f64

// -----

%x = "my.values"() : () -> f32
// expected-error @below {{expected one of none, reassoc, nnan, ninf, nsz, arcp, contract, afn, fast, but found 'quick'}}
%0 = arith.addf %x, %x fastmath<quick> : f32

// -----

%x, %y = "my.values"() : () -> (f32, f64)
// expected-error @below {{operand 'rhs' must be f32 (as T is), but is f64}}
%0 = "arith.mulf"(%x, %y) : (f32, f64) -> f32
