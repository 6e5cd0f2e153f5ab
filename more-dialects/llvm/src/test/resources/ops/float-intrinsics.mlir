llvm.func @f(%i: i32, %f: f32, %d: f64, %vf: vector<4xf32>) {
  %0 = llvm.intr.acos(%f) : (f32) -> f32
  %1 = llvm.intr.asin(%f) : (f32) -> f32
  %2 = llvm.intr.atan(%f) : (f32) -> f32
  %3 = llvm.intr.ceil(%f) : (f32) -> f32
  %4 = llvm.intr.cos(%f) : (f32) -> f32
  %5 = llvm.intr.cosh(%f) : (f32) -> f32
  %6 = llvm.intr.exp10(%f) : (f32) -> f32
  %7 = llvm.intr.exp2(%f) : (f32) -> f32
  %8 = llvm.intr.exp(%f) : (f32) -> f32
  %9 = llvm.intr.fabs(%f) : (f32) -> f32
  %10 = llvm.intr.trunc(%f) : (f32) -> f32
  %11 = llvm.intr.floor(%f) : (f32) -> f32
  %12 = llvm.intr.log10(%f) : (f32) -> f32
  %13 = llvm.intr.log2(%f) : (f32) -> f32
  %14 = llvm.intr.log(%f) : (f32) -> f32
  %15 = llvm.intr.nearbyint(%f) : (f32) -> f32
  %16 = llvm.intr.rint(%f) : (f32) -> f32
  %17 = llvm.intr.roundeven(%f) : (f32) -> f32
  %18 = llvm.intr.round(%f) : (f32) -> f32
  %19 = llvm.intr.sin(%f) : (f32) -> f32
  %20 = llvm.intr.sinh(%f) : (f32) -> f32
  %21 = llvm.intr.sqrt(%f) : (f32) -> f32
  %22 = llvm.intr.tan(%f) : (f32) -> f32
  %23 = llvm.intr.tanh(%f) : (f32) -> f32
  %24 = llvm.intr.atan2(%f, %f) : (f32, f32) -> f32
  %25 = llvm.intr.copysign(%f, %f) : (f32, f32) -> f32
  %26 = llvm.intr.maxnum(%f, %f) : (f32, f32) -> f32
  %27 = llvm.intr.maximum(%f, %f) : (f32, f32) -> f32
  %28 = llvm.intr.minnum(%f, %f) : (f32, f32) -> f32
  %29 = llvm.intr.minimum(%f, %f) : (f32, f32) -> f32
  %30 = llvm.intr.pow(%f, %f) : (f32, f32) -> f32
  %31 = llvm.intr.fmuladd(%f, %f, %f) : (f32, f32, f32) -> f32
  %32 = llvm.intr.fma(%f, %f, %f) : (f32, f32, f32) -> f32
  %33 = llvm.intr.sqrt(%vf) {fastmathFlags = #llvm.fastmath<afn>} : (vector<4xf32>) -> vector<4xf32>
  %34 = llvm.intr.lrint(%d) : (f64) -> i64
  %35 = llvm.intr.llrint(%d) : (f64) -> i64
  %36 = llvm.intr.lround(%d) : (f64) -> i64
  %37 = llvm.intr.llround(%d) : (f64) -> i64
  %38 = llvm.intr.powi(%f, %i) : (f32, i32) -> f32
  %39 = llvm.intr.ldexp(%vf, %i) : (vector<4xf32>, i32) -> vector<4xf32>
  %40 = llvm.intr.frexp(%f) : (f32) -> !llvm.struct<(f32, i32)>
  %41 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f32)>
  %42 = "llvm.intr.is.fpclass"(%f) <{bit = 3 : i32}> : (f32) -> i1
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.acos(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.asin(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.atan(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.ceil(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.cos(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.cosh(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.exp10(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.exp2(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.exp(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.fabs(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.trunc(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.floor(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.log10(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.log2(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.log(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.nearbyint(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.rint(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.roundeven(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.round(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.sin(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.sinh(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.sqrt(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.tan(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.tanh(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.atan2(%i, %i) : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.copysign(%i, %i) : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.maxnum(%i, %i) : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.maximum(%i, %i) : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.minnum(%i, %i) : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.minimum(%i, %i) : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.pow(%i, %i) : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.fmuladd(%i, %i, %i) : (i32, i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.intr.fma(%i, %i, %i) : (i32, i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%f: f32, %d: f64) {
  // expected-error @below {{operand 'rhs' must be f32 (as T is), but is f64}}
  %0 = llvm.intr.pow(%f, %d) : (f32, f64) -> f32
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.lrint(%l) : (i64) -> i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.llrint(%l) : (i64) -> i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.lround(%l) : (i64) -> i64
  llvm.return
}

// -----

llvm.func @f(%vf: vector<4xf32>) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, but is vector<4xf32>}}
  %0 = llvm.intr.llround(%vf) : (vector<4xf32>) -> i64
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'exponent' must be a signless integer type, but is f32}}
  %0 = llvm.intr.powi(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>, %vf: vector<4xf32>) {
  // expected-error @below {{operand 'exponent' must be a signless integer type, but is vector<4xi32>}}
  %0 = llvm.intr.ldexp(%vf, %vi) : (vector<4xf32>, vector<4xi32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.intr.frexp(%i) : (i32) -> !llvm.struct<(f32, i32)>
  llvm.return
}

// -----

llvm.func @f(%d: f64) {
  // expected-error @below {{must give a struct of two f64}}
  %0 = llvm.intr.sincos(%d) : (f64) -> !llvm.struct<(f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = "llvm.intr.is.fpclass"(%i) <{bit = 3 : i32}> : (i32) -> i1
  llvm.return
}
