llvm.func @f(%i: i32, %l: i64, %f: f32, %p: !llvm.ptr, %q: !llvm.ptr<1>, %vi: vector<4xi32>, %vf: vector<4xf32>, %s: !llvm.struct<(i32, f32)>, %w: i128) {
  %0 = llvm.alloca %i x !llvm.array<2 x struct<(i32, f32)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
  %1 = llvm.alloca inalloca %l x i8 : (i64) -> !llvm.ptr<5>
  %2 = llvm.getelementptr %p[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  %3 = llvm.getelementptr inbounds|nuw %p[-1, %l, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x struct<(i32, f32)>>
  %4 = llvm.getelementptr nusw %p[%vi, 3] {my.note} : (!llvm.ptr, vector<4xi32>) -> vector<4x!llvm.ptr>, vector<4xf32>
  %5 = llvm.load %p : !llvm.ptr -> !llvm.struct<(i32, f32)>
  %6 = llvm.load volatile %q atomic syncscope("agent") acquire invariant invariant_group dereferenceable<bytes = 8> {alignment = 8 : i64, nontemporal} : !llvm.ptr<1> -> !llvm.ptr
  llvm.store %s, %p : !llvm.struct<(i32, f32)>, !llvm.ptr
  llvm.store volatile %f, %p atomic release invariant_group {alignment = 4 : i64} : f32, !llvm.ptr
  %7 = llvm.atomicrmw volatile _and %p, %i syncscope("singlethread") acq_rel {alignment = 4 : i64} : !llvm.ptr, i32
  %8 = llvm.atomicrmw fadd %p, %vf monotonic : !llvm.ptr, vector<4xf32>
  %9 = llvm.atomicrmw xchg %p, %p seq_cst : !llvm.ptr, !llvm.ptr
  %10 = llvm.cmpxchg weak volatile %p, %w, %w syncscope("agent") acq_rel acquire : !llvm.ptr, i128
  llvm.fence syncscope("singlethread") seq_cst
  %11 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'count' must be a signless integer type, but is f32}}
  %0 = llvm.alloca %f x i8 : (f32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{result 'result' must be a !llvm.ptr, but is i64}}
  %0 = llvm.alloca %i x i8 : (i32) -> i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{cannot put !llvm.target<"other"> on the stack}}
  %0 = llvm.alloca %i x !llvm.target<"other"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{needs a constant index into !llvm.struct<(i32, f32)>}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{has the index 2, which is no field of !llvm.struct<(i32, f32)>}}
  %0 = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot index into i32}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot have 'inbounds_flag' by itself; write 'inbounds'}}
  %0 = llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{the index 4294967296 is too large to be written in the op; pass it as a value}}
  %0 = llvm.getelementptr %p[4294967296] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{marks 0 indices as dynamic, but has 1}}
  %0 = "llvm.getelementptr"(%p, %i) <{elem_type = i8, rawConstantIndices = array<i32: 0>}> : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  %0 = llvm.load %l : i64 -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{result 'result' must be a type of LLVM that has a size, but is !llvm.struct<"unknown",}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"unknown", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{is atomic, so it needs an alignment}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot have the ordering 'release'}}
  %0 = llvm.load %p atomic release {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot access i1 atomically}}
  %0 = llvm.load %p atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot access vector<4xi32> atomically}}
  %0 = llvm.load %p atomic acquire {alignment = 16 : i64} : !llvm.ptr -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{is not atomic, so it cannot have a 'syncscope'}}
  %0 = llvm.load %p {syncscope = "agent"} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{is dereferenceable, so it must give a pointer and not i32}}
  %0 = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{cannot have the ordering 'acquire'}}
  llvm.store %i, %p atomic acquire {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%f: f32, %p: !llvm.ptr) {
  // expected-error @below {{needs an i8, i16, i32 or i64, but has f32}}
  %0 = llvm.atomicrmw add %p, %f monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %w: i128) {
  // expected-error @below {{needs an i8, i16, i32 or i64, but has i128}}
  %0 = llvm.atomicrmw add %p, %w monotonic : !llvm.ptr, i128
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{needs a float or a fixed vector of those, but has i32}}
  %0 = llvm.atomicrmw fmax %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%c: i1, %p: !llvm.ptr) {
  // expected-error @below {{cannot access i1 atomically}}
  %0 = llvm.atomicrmw xchg %p, %c monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{cannot have the ordering 'unordered'}}
  %0 = llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%f: f32, %p: !llvm.ptr) {
  // expected-error @below {{operand 'value' must be a signless integer type or a !llvm.ptr, but is f32}}
  %0 = llvm.cmpxchg %p, %f, %f monotonic monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{cannot have the ordering 'release'}}
  %0 = llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot have the ordering 'monotonic'}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'list' must be a !llvm.ptr, but is i32}}
  %0 = llvm.va_arg %i : (i32) -> i32
  llvm.return
}
