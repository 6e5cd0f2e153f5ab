llvm.func @f(%i: i32, %l: i64, %vi: vector<4xi32>) {
  %0 = llvm.intr.bitreverse(%vi) : (vector<4xi32>) -> vector<4xi32>
  %1 = llvm.intr.bswap(%vi) : (vector<4xi32>) -> vector<4xi32>
  %2 = llvm.intr.ctpop(%vi) : (vector<4xi32>) -> vector<4xi32>
  %3 = llvm.intr.sadd.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %4 = llvm.intr.smax(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %5 = llvm.intr.smin(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %6 = llvm.intr.sshl.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %7 = llvm.intr.ssub.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %8 = llvm.intr.uadd.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %9 = llvm.intr.umax(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %10 = llvm.intr.umin(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %11 = llvm.intr.ushl.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %12 = llvm.intr.usub.sat(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %13 = llvm.intr.fshl(%vi, %vi, %vi) : (vector<4xi32>, vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %14 = llvm.intr.fshr(%vi, %vi, %vi) : (vector<4xi32>, vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %15 = "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %16 = "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %17 = "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %18 = "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %19 = "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %20 = "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %21 = llvm.intr.scmp(%l, %l) : (i64, i64) -> i8
  %22 = llvm.intr.ucmp(%l, %l) : (i64, i64) -> i8
  %23 = "llvm.intr.ctlz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  %24 = "llvm.intr.cttz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  %25 = "llvm.intr.abs"(%i) <{is_int_min_poison = false}> : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'value' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.bitreverse(%f) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'value' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.bswap(%f) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'value' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.ctpop(%f) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.sadd.sat(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.smax(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.smin(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.sshl.sat(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.ssub.sat(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.uadd.sat(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.umax(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.umin(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.ushl.sat(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.usub.sat(%f, %f) : (f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.fshl(%f, %f, %f) : (f32, f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.intr.fshr(%f, %f, %f) : (f32, f32, f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{needs operands of one type, but has [i32, i64]}}
  %0 = "llvm.intr.sadd.with.overflow"(%i, %l) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{needs operands of one type, but has [i32, i64]}}
  %0 = "llvm.intr.smul.with.overflow"(%i, %l) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{needs operands of one type, but has [i32, i64]}}
  %0 = "llvm.intr.ssub.with.overflow"(%i, %l) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{needs operands of one type, but has [i32, i64]}}
  %0 = "llvm.intr.uadd.with.overflow"(%i, %l) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{needs operands of one type, but has [i32, i64]}}
  %0 = "llvm.intr.umul.with.overflow"(%i, %l) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{needs operands of one type, but has [i32, i64]}}
  %0 = "llvm.intr.usub.with.overflow"(%i, %l) : (i32, i64) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{operand 'rhs' must be i64 (as T is), but is i32}}
  %0 = llvm.intr.scmp(%l, %i) : (i64, i32) -> i8
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{operand 'rhs' must be i64 (as T is), but is i32}}
  %0 = llvm.intr.ucmp(%l, %i) : (i64, i32) -> i8
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{result 'result' must be i64 (as T is), but is i32}}
  %0 = "llvm.intr.ctlz"(%l) <{is_zero_poison = true}> : (i64) -> i32
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{result 'result' must be i64 (as T is), but is i32}}
  %0 = "llvm.intr.cttz"(%l) <{is_zero_poison = true}> : (i64) -> i32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'value' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = "llvm.intr.abs"(%f) <{is_int_min_poison = false}> : (f32) -> i32
  llvm.return
}
