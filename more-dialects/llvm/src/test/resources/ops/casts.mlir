llvm.func @f(%i: i32, %l: i64, %b: i8, %f: f32, %d: f64, %p: !llvm.ptr, %vi: vector<4xi32>, %vf: vector<4xf32>, %vp: vector<4x!llvm.ptr>) {
  %0 = llvm.sext %b : i8 to i32
  %1 = llvm.zext %vi : vector<4xi32> to vector<4xi64>
  %2 = llvm.trunc %l : i64 to i8
  %3 = llvm.fpext %f : f32 to f80
  %4 = llvm.fptrunc %d : f64 to bf16
  %5 = llvm.fptosi %vf : vector<4xf32> to vector<4xi32>
  %6 = llvm.fptoui %f : f32 to i8
  %7 = llvm.sitofp %i : i32 to !llvm.ppc_fp128
  %8 = llvm.uitofp %i : i32 to f16
  %9 = llvm.ptrtoint %vp : vector<4x!llvm.ptr> to vector<4xi64>
  %10 = llvm.inttoptr %l : i64 to !llvm.ptr
  %11 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %12 = llvm.bitcast %vi : vector<4xi32> to i128
  %13 = llvm.zext nneg %b : i8 to i32
  %14 = llvm.uitofp nneg %b : i8 to f32
  %15 = llvm.trunc %l overflow<nuw> : i64 to i32
  %16 = llvm.inttoptr %l dereferenceable<bytes = 4, mayBeNull = true> : i64 to !llvm.ptr
  %17 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%b: i8) {
  // expected-error @below {{needs a result that is wider than i8, but has i8}}
  %0 = llvm.sext %b : i8 to i8
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{cannot change the shape, as from vector<4xi32> to i64}}
  %0 = llvm.zext %vi : vector<4xi32> to i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{result 'result' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.trunc %l : i64 to f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{result 'result' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.fpext %f : f32 to i64
  llvm.return
}

// -----

llvm.func @f(%d: f64) {
  // expected-error @below {{result 'result' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.fptrunc %d : f64 to i16
  llvm.return
}

// -----

llvm.func @f(%vf: vector<4xf32>) {
  // expected-error @below {{result 'result' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.fptosi %vf : vector<4xf32> to vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{result 'result' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.fptoui %f : f32 to f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{result 'result' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.sitofp %i : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{result 'result' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.uitofp %i : i32 to tf32
  llvm.return
}

// -----

llvm.func @f(%vp: vector<4x!llvm.ptr>) {
  // expected-error @below {{result 'result' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.ptrtoint %vp : vector<4x!llvm.ptr> to vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{result 'result' must be a !llvm.ptr, or a vector of that with one dimension, but is i64}}
  %0 = llvm.inttoptr %l : i64 to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{result 'result' must be a !llvm.ptr, or a vector of that with one dimension, but is i64}}
  %0 = llvm.addrspacecast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{result 'result' must be anything but a !llvm.struct or a !llvm.array, but is}}
  %0 = llvm.bitcast %vi : vector<4xi32> to !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{cannot change the shape, as from vector<4xi32> to vector<2xi64>}}
  %0 = llvm.sext %vi : vector<4xi32> to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{is dereferenceable, so it must give a pointer and not vector<4x!llvm.ptr>}}
  %0 = llvm.inttoptr %vi dereferenceable<bytes = 4> : vector<4xi32> to vector<4x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot turn !llvm.ptr into i64; pointers have casts of their own}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot turn !llvm.ptr into !llvm.ptr<1>; pointers have casts of their own}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot turn !llvm.ptr into vector<1x!llvm.ptr>; pointers have casts of their own}}
  %0 = llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
  llvm.return
}
