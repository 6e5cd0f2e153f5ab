llvm.func @f(%i: i32, %l: i64, %c: i1, %p: !llvm.ptr, %q: !llvm.ptr<1>, %vi: vector<4xi32>, %vc: vector<4xi1>, %s: !llvm.struct<(i32, f32)>) {
  %0 = "llvm.intr.is.constant"(%s) : (!llvm.struct<(i32, f32)>) -> i1
  %1 = "llvm.intr.annotation"(%l, %p, %p, %i) : (i64, !llvm.ptr, !llvm.ptr, i32) -> i64
  %2 = "llvm.intr.ptr.annotation"(%q, %p, %p, %i, %p) : (!llvm.ptr<1>, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr<1>
  "llvm.intr.var.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  %3 = llvm.intr.expect %l, %l : i64
  %4 = llvm.intr.expect.with.probability %c, %c, 0.25 : i1
  llvm.intr.assume %c : i1
  llvm.intr.assume %c ["align"(%p, %l : !llvm.ptr, i64), "cold"()] : i1 {my.note}
  %5 = llvm.intr.ssa.copy %s : !llvm.struct<(i32, f32)>
  llvm.intr.trap
  llvm.intr.debugtrap
  llvm.intr.ubsantrap <{failureKind = 3 : i8}>
  %6 = "llvm.intr.vp.add"(%vi, %vi, %vc, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{result 'result' must be i1, but is i32}}
  %0 = "llvm.intr.is.constant"(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64, %p: !llvm.ptr, %q: !llvm.ptr<1>) {
  // expected-error @below {{operand 'file' must be !llvm.ptr (as Text is), but is !llvm.ptr<1>}}
  %0 = "llvm.intr.annotation"(%l, %p, %q, %i) : (i64, !llvm.ptr, !llvm.ptr<1>, i32) -> i64
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{result 'result' must be !llvm.ptr (as T is), but is !llvm.ptr<1>}}
  %0 = "llvm.intr.ptr.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%l: i64, %p: !llvm.ptr) {
  // expected-error @below {{operand 'line' must be i32, but is i64}}
  "llvm.intr.var.annotation"(%p, %p, %p, %l, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'value' must be a signless integer type, but is f32}}
  %0 = llvm.intr.expect %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{operand 'value' must be a signless integer type, but is f32}}
  %0 = llvm.intr.expect.with.probability %f, %f, 0.25 : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'condition' must be i1, but is i32}}
  llvm.intr.assume %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{result 'result' must be i32 (as T is), but is i64}}
  %0 = "llvm.intr.ssa.copy"(%i) : (i32) -> i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{needs 0 operands, but has 1}}
  "llvm.intr.trap"(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs 0 results, but has 1}}
  %0 = "llvm.intr.debugtrap"() : () -> i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{property 'failureKind' is missing}}
  llvm.intr.ubsantrap
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'typeInfo' must be a !llvm.ptr, but is i32}}
  %0 = llvm.intr.eh.typeid.for %i : (i32) -> i32
  llvm.return
}
