llvm.func @f(%i: i32, %c: i1, %f: f32, %vi: vector<4xi32>, %vf: vector<4xf32>, %vc: vector<4xi1>, %vp: vector<4x!llvm.ptr>, %s: !llvm.struct<(i32, f32)>) {
  %0 = llvm.add %i, %i overflow<nsw, nuw> : i32
  %1 = llvm.sub %i, %i overflow<nsw, nuw> : i32
  %2 = llvm.mul %i, %i overflow<nsw, nuw> : i32
  %3 = llvm.shl %i, %i overflow<nsw, nuw> : i32
  %4 = llvm.sdiv exact %i, %i : i32
  %5 = llvm.udiv exact %i, %i : i32
  %6 = llvm.lshr exact %i, %i : i32
  %7 = llvm.ashr exact %i, %i : i32
  %8 = llvm.add %vi, %vi : vector<4xi32>
  %9 = llvm.sub %vi, %vi : vector<4xi32>
  %10 = llvm.mul %vi, %vi : vector<4xi32>
  %11 = llvm.shl %vi, %vi : vector<4xi32>
  %12 = llvm.sdiv %vi, %vi : vector<4xi32>
  %13 = llvm.udiv %vi, %vi : vector<4xi32>
  %14 = llvm.lshr %vi, %vi : vector<4xi32>
  %15 = llvm.ashr %vi, %vi : vector<4xi32>
  %16 = llvm.srem %vi, %vi : vector<4xi32>
  %17 = llvm.urem %vi, %vi : vector<4xi32>
  %18 = llvm.and %vi, %vi : vector<4xi32>
  %19 = llvm.or %vi, %vi : vector<4xi32>
  %20 = llvm.xor %vi, %vi : vector<4xi32>
  %21 = llvm.fadd %vf, %vf {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
  %22 = llvm.fsub %vf, %vf {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
  %23 = llvm.fmul %vf, %vf {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
  %24 = llvm.fdiv %vf, %vf {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
  %25 = llvm.frem %vf, %vf {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
  %26 = llvm.or disjoint %i, %i {my.note} : i32
  %27 = llvm.add %i, %i {overflowFlags = #llvm.overflow<nsw>} : i32
  %28 = "llvm.add"(%i, %i) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32
  %29 = "llvm.add"(%i, %i) <{overflowFlags = 1}> : (i32, i32) -> i32
  %30 = llvm.fneg %f : f32
  %31 = llvm.icmp "ult" %vp, %vp : vector<4x!llvm.ptr>
  %32 = llvm.icmp "sge" %i, %i : i32
  %33 = llvm.fcmp "_true" %vf, %vf {fastmathFlags = #llvm.fastmath<nnan>} : vector<4xf32>
  %34 = llvm.select %c, %s, %s : i1, !llvm.struct<(i32, f32)>
  %35 = llvm.select %vc, %vf, %vf {fastmathFlags = #llvm.fastmath<nsz>} : vector<4xi1>, vector<4xf32>
  %36 = llvm.freeze %s : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.add %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.sub %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.mul %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.shl %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.sdiv %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.udiv %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.lshr %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.ashr %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.srem %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.urem %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.and %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.or %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.xor %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.fadd %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.fsub %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.fmul %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.fdiv %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'lhs' must be a float that LLVM has, or a vector of that with one dimension, but}}
  %0 = llvm.frem %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected one of none, nsw, nuw, but found 'wrap'}}
  %0 = llvm.add %i, %i overflow<wrap> : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64) {
  // expected-error @below {{operand 'rhs' must be i32 (as T is), but is i64}}
  %0 = "llvm.add"(%i, %l) : (i32, i64) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{property 'overflowFlags' must be an i32 that holds the flags nsw, nuw, but is}}
  %0 = "llvm.add"(%i, %i) <{overflowFlags = #llvm.fastmath<nnan>}> : (i32, i32) -> i32
  llvm.return
}

// -----

func.func @f(%x: index) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension,}}
  %0 = llvm.add %x, %x : index
  return
}

// -----

func.func @f(%x: vector<2x2xf32>) {
  // expected-error @below {{operand 'value' must be a float that LLVM has, or a vector of that with one dimension,}}
  %0 = llvm.fneg %x : vector<2x2xf32>
  return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'lhs' must be a signless integer type, or a vector of that with one dimension or}}
  %0 = llvm.icmp "eq" %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected a string with one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge, but found}}
  %0 = llvm.icmp eq %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{result 'result' must be vector<4xi1>, but is i1}}
  %0 = "llvm.icmp"(%vi, %vi) <{predicate = 0}> : (vector<4xi32>, vector<4xi32>) -> i1
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{expected a string with one of _false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge,}}
  %0 = llvm.fcmp "slt" %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'condition' must be i1, or a vector of that with one dimension, but is i32}}
  %0 = llvm.select %i, %i, %i : i32, i32
  llvm.return
}

// -----

func.func @f(%x: si8) {
  // expected-error @below {{operand 'value' must be a type that LLVM has, but is si8}}
  %0 = llvm.freeze %x : si8
  return
}
