// CHECK-LABEL: @caller
// CHECK-NOT: llvm.call @
// CHECK: llvm.cond_br
// CHECK: llvm.call %
// CHECK-NOT: llvm.call @
llvm.func linkonce_odr @max(%a: i32, %b: i32) -> i32 {
  %less = llvm.icmp "slt" %a, %b : i32
  llvm.cond_br %less, ^second, ^first
^first:
  llvm.return %a : i32
^second:
  llvm.return %b : i32
}
llvm.func @caller(%a: i32, %b: i32, %f: !llvm.ptr) {
  %0 = llvm.call @max(%a, %b) : (i32, i32) -> i32
  llvm.call %f(%0) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

// The linker may choose another body.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func weak @callee(%p: !llvm.ptr) {
  llvm.call @other(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// The callee works on a copy.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%p: !llvm.ptr {llvm.byval = i32}) {
  llvm.call @other(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// The callee says so.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%p: !llvm.ptr) attributes {no_inline} {
  llvm.call @other(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// The callee needs its own frame.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%p: !llvm.ptr) attributes {passthrough = ["returns_twice"]} {
  llvm.call @other(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// The caller may run on a processor without these instructions.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%p: !llvm.ptr) attributes {target_features = #llvm.target_features<["+avx"]>} {
  llvm.call @other(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// The pointer may be into the caller's stack.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%p: !llvm.ptr) {
  llvm.call tail @other(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// A scope holds within one run of the callee.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%p: !llvm.ptr) {
  llvm.store %p, %p {alias_scopes = [#llvm.alias_scope<id = "a", domain = <id = "b">>]} : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// An intrinsic may look at the frame.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%p: !llvm.ptr) {
  llvm.call_intrinsic "llvm.localescape"(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// The call must stay a jump.
// CHECK: llvm.call musttail @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%p: !llvm.ptr) {
  llvm.call @other(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr) {
  llvm.call musttail @callee(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// In a loop, the callee's stack memory would pile up.
// CHECK: llvm.call @callee
llvm.func @other(!llvm.ptr)
llvm.func @callee(%n: i32) {
  %0 = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.call @other(%0) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%n: i32) {
  llvm.br ^loop
^loop:
  llvm.call @callee(%n) : (i32) -> ()
  llvm.br ^loop
}
