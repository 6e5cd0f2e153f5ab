llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func fastcc @g(i32)
llvm.func @f(%i: i32, %l: i64, %c: i1, %f: f32, %d: f64, %p: !llvm.ptr) {
  llvm.call fastcc tail @g(%i) {no_inline, no_unwind, will_return, convergent, my.note} : (i32 {llvm.signext}) -> ()
  %0 = llvm.call @printf(%p, %d) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> (i32 {llvm.noundef})
  %1 = llvm.call musttail %p(%f) ["deopt"(%i, %l : i32, i64), "empty"()] {fastmathFlags = #llvm.fastmath<fast>} : !llvm.ptr, (f32) -> f32
  %2 = llvm.call_intrinsic "llvm.smax"(%i, %i) : (i32, i32 {llvm.noundef}) -> i32
  llvm.call_intrinsic "llvm.assume"(%c) ["align"(%p, %i : !llvm.ptr, i32)] : (i1) -> ()
  llvm.inline_asm has_side_effects is_align_stack "nop", "" : () -> ()
  %3 = llvm.inline_asm tail_call_kind = <tail> asm_dialect = intel operand_attrs = [{elementtype = i32}] "mov $0, $1", "=r,*m" %p : (!llvm.ptr) -> i32
  llvm.return
}

// -----

llvm.func @h(...) -> i32
llvm.func @f(%p: !llvm.ptr) attributes {personality = @h} {
  %type = llvm.mlir.addressof @h : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<0 x ptr>
  %0 = llvm.invoke @h(%p) to ^a(%p : !llvm.ptr) unwind ^b vararg(!llvm.func<i32 (...)>) : (!llvm.ptr {llvm.nonnull}) -> i32
^a(%x: !llvm.ptr):
  llvm.invoke coldcc %x(%0) to ^d unwind ^c(%0 : i32) ["funclet"()] {branch_weights = array<i32: 9, 1>} : !llvm.ptr, (i32) -> ()
^b:
  %1 = llvm.landingpad (catch %type : !llvm.ptr) (catch %null : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : i64
  llvm.resume %1 : i64
^c(%y: i32):
  %2 = llvm.landingpad cleanup : i64
  %3 = llvm.intr.eh.typeid.for %type : (!llvm.ptr) -> i32
  llvm.br ^d
^d:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{refers to @g, which the nearest symbol table does not hold}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{operand 'operands' needs 0 types, but is given 1}}
  llvm.call @f() : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{passes [i32, i32] to a function of type !llvm.func<void (i32)>}}
  llvm.call @f(%i, %i) : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{gets [i32] from a function of type !llvm.func<void ()>}}
  %0 = llvm.call @f() : () -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{a call has one result that is not void, or else '()'}}
  %0 = llvm.call %p() : !llvm.ptr, () -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{needs a pointer to call, but has i32}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{needs a variadic type in 'vararg', but has !llvm.func<void (i32)>}}
  llvm.call %p(%i) vararg(!llvm.func<void (i32)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{passes [i32] to a function of type !llvm.func<void (i64, ...)>}}
  llvm.call %p(%i) vararg(!llvm.func<void (i64, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs the name of a function, or its address as the first operand}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{has 1 operand bundles, but 0 tags}}
  "llvm.call"() <{callee = @f, op_bundle_sizes = array<i32: 0>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f(...) {
  // expected-error @below {{calls a variadic function, so it needs 'vararg(!llvm.func<void (...)>)'}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.mlir.global @g() : i32
llvm.func @f() {
  // expected-error @below {{cannot refer to @g, which is a 'llvm.mlir.global'}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs a name that starts with 'llvm.', but has "smax"}}
  llvm.call_intrinsic "smax"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot be 'musttail'}}
  llvm.inline_asm tail_call_kind = <musttail> "nop", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{must unwind to a block that starts with 'llvm.landingpad'}}
  llvm.invoke @f() to ^a unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{must be in a function that has a personality}}
  %0 = llvm.landingpad cleanup : i64
  llvm.return
}

// -----

llvm.func @h(...) -> i32
llvm.func @f(%p: !llvm.ptr) attributes {personality = @h} {
  // expected-error @below {{needs a clause, or must be a cleanup}}
  %0 = llvm.landingpad : i64
  llvm.return
}

// -----

llvm.func @h(...) -> i32
llvm.func @f(%p: !llvm.ptr) attributes {personality = @h} {
  // expected-error @below {{can catch only null or the address of a global}}
  %0 = llvm.landingpad (catch %p : !llvm.ptr) : i64
  llvm.return
}

// -----

llvm.func @h(...) -> i32
llvm.func @f(%p: !llvm.ptr) attributes {personality = @h} {
  %0 = llvm.landingpad cleanup : i64
  // expected-error @below {{has an exception of type !llvm.ptr, but its function has one of type i64}}
  llvm.resume %p : !llvm.ptr
}

// -----

func.func @f(%x: index) {
  // expected-error @below {{operand 'exception' must be a type that LLVM has, but is index}}
  llvm.resume %x : index
}
