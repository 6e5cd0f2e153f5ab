llvm.func @f() {
  %0 = llvm.mlir.constant(1 : index) : i64
  %1 = llvm.mlir.constant(true) : i1
  %2 = llvm.mlir.constant(1.5 : f16) : f16
  %3 = llvm.mlir.constant(1.5 : f8E5M2) : i8
  %4 = llvm.mlir.constant("a\00") : !llvm.array<2 x i8>
  %5 = llvm.mlir.constant(dense<[1, 2, 3, 4]> : vector<4xi32>) : vector<4xi32>
  %6 = llvm.mlir.constant(dense<1.0> : tensor<2x4xf32>) : !llvm.array<2 x vector<4xf32>>
  %7 = llvm.mlir.constant(dense<0> : vector<4xi32>) : vector<[4]xi32>
  %8 = llvm.mlir.constant([1 : i32, 2.0 : f32]) : !llvm.struct<(i32, f32)>
  %9 = llvm.mlir.constant([[1 : i32, 2.0 : f32], #llvm.zero]) : !llvm.array<2 x struct<(i32, f32)>>
  %10 = llvm.mlir.undef : !llvm.struct<(i32, f32)>
  %11 = llvm.mlir.poison : vector<4xi32>
  %12 = llvm.mlir.zero : !llvm.target<"spirv.Event">
  %13 = llvm.mlir.none : !llvm.token
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give 1 : i32 the type f32}}
  %0 = llvm.mlir.constant(1 : i32) : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give 1.000000e+00 : f32 the type f64}}
  %0 = llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give 1.000000e+00 : f32 the type i8}}
  %0 = llvm.mlir.constant(1.0 : f32) : i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give "ab" the type !llvm.array<3 x i8>}}
  %0 = llvm.mlir.constant("ab") : !llvm.array<3 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give dense<1> : vector<2xi32> the type vector<4xi32>}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<4xi32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give dense<1> : vector<4xi32> the type vector<4xf32>}}
  %0 = llvm.mlir.constant(dense<1> : vector<4xi32>) : vector<4xf32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give dense<1> : vector<1xi32> the type i32}}
  %0 = llvm.mlir.constant(dense<1> : vector<1xi32>) : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give dense<[1, 2, 3, 4]> : vector<4xi32> the type vector<[4]xi32>}}
  %0 = llvm.mlir.constant(dense<[1, 2, 3, 4]> : vector<4xi32>) : vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give [1 : i32, 2 : i32] the type !llvm.struct<(i32, f32)>}}
  %0 = llvm.mlir.constant([1 : i32, 2 : i32]) : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give [1 : i32, 2 : i32] the type !llvm.array<2 x i32>}}
  %0 = llvm.mlir.constant([1 : i32, 2 : i32]) : !llvm.array<2 x i32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give [[1 : i32], #llvm.undef] the type !llvm.array<2 x struct<(i32, f32)>>}}
  %0 = llvm.mlir.constant([[1 : i32], #llvm.undef]) : !llvm.array<2 x struct<(i32, f32)>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give @f the type !llvm.ptr}}
  %0 = llvm.mlir.constant(@f) : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{result 'result' must be a type that LLVM has, but is index}}
  %0 = llvm.mlir.undef : index
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{result 'result' must be a type that LLVM has, but is tensor<2xi8>}}
  %0 = llvm.mlir.poison : tensor<2xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot give !llvm.target<"other">, which has no zero}}
  %0 = llvm.mlir.zero : !llvm.target<"other">
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{result 'result' must be !llvm.token, but is i32}}
  %0 = llvm.mlir.none : i32
  llvm.return
}
