llvm.func @f(%i: i32, %l: i64, %b: i8, %p: !llvm.ptr, %q: !llvm.ptr<1>) {
  "llvm.intr.memcpy"(%p, %q, %l) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr<1>, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %i) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memset"(%p, %b, %l) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = true, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = true, len = 8 : i64}> : (!llvm.ptr, i8) -> ()
  llvm.intr.lifetime.end %p : !llvm.ptr
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.intr.stackrestore %p : !llvm.ptr
  llvm.intr.vaend %p : !llvm.ptr
  llvm.intr.vastart %p : !llvm.ptr
  %0 = llvm.intr.launder.invariant.group %p : !llvm.ptr
  %1 = llvm.intr.strip.invariant.group %p : !llvm.ptr
  "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  %2 = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  %3 = llvm.intr.stacksave : !llvm.ptr
  llvm.intr.vacopy %p to %q : !llvm.ptr<1>, !llvm.ptr
  %start = llvm.intr.invariant.start 4, %q : !llvm.ptr<1>
  llvm.intr.invariant.end %start, 4, %q : !llvm.ptr<1>
  %4 = llvm.intr.ptrmask %p, %l : (!llvm.ptr, i64) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%l: i64, %p: !llvm.ptr) {
  // expected-error @below {{operand 'source' must be a !llvm.ptr, but is i64}}
  "llvm.intr.memcpy"(%p, %l, %l) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i64, i64) -> ()
  llvm.return
}

// -----

llvm.func @f(%f: f32, %p: !llvm.ptr) {
  // expected-error @below {{operand 'length' must be a signless integer type, but is f32}}
  "llvm.intr.memmove"(%p, %p, %f) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, f32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %l: i64, %p: !llvm.ptr) {
  // expected-error @below {{operand 'value' must be i8, but is i32}}
  "llvm.intr.memset"(%p, %i, %l) <{isVolatile = false}> : (!llvm.ptr, i32, i64) -> ()
  llvm.return
}

// -----

llvm.func @f(%l: i64, %p: !llvm.ptr) {
  // expected-error @below {{needs 2 operands, but has 3}}
  "llvm.intr.memcpy.inline"(%p, %p, %l) <{isVolatile = true, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return
}

// -----

llvm.func @f(%l: i64, %b: i8) {
  // expected-error @below {{operand 'destination' must be a !llvm.ptr, but is i64}}
  "llvm.intr.memset.inline"(%l, %b) <{isVolatile = true, len = 8 : i64}> : (i64, i8) -> ()
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  llvm.intr.lifetime.end %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  llvm.intr.lifetime.start %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  llvm.intr.stackrestore %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  llvm.intr.vaend %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  llvm.intr.vastart %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  %0 = llvm.intr.launder.invariant.group %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  %0 = llvm.intr.strip.invariant.group %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  "llvm.intr.prefetch"(%l) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (i64) -> ()
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'value' must be a !llvm.ptr, but is i64}}
  %0 = "llvm.intr.threadlocal.address"(%l) : (i64) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{result 'result' must be a type that LLVM has, but is index}}
  %0 = llvm.intr.stacksave : index
  llvm.return
}

// -----

llvm.func @f(%l: i64, %p: !llvm.ptr) {
  // expected-error @below {{operand 'destination' must be a !llvm.ptr, but is i64}}
  llvm.intr.vacopy %p to %l : i64, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  %0 = llvm.intr.invariant.start 4, %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64, %p: !llvm.ptr) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i64}}
  llvm.intr.invariant.end %p, 4, %l : i64
  llvm.return
}

// -----

llvm.func @f(%l: i64, %p: !llvm.ptr) {
  // expected-error @below {{result 'result' must be !llvm.ptr (as T is), but is !llvm.ptr<1>}}
  %0 = llvm.intr.ptrmask %p, %l : (!llvm.ptr, i64) -> !llvm.ptr<1>
  llvm.return
}
