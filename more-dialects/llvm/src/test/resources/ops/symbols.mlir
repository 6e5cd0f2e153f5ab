llvm.comdat @all {
  llvm.comdat_selector @one any
  llvm.comdat_selector @two nodeduplicate
}
llvm.mlir.global @g(1 : i32) : i32
llvm.mlir.global private unnamed_addr constant @text("ab\00")
llvm.mlir.global weak_odr hidden thread_local local_unnamed_addr @t(dense<0> : tensor<2xi8>) comdat(@all::@one) {addr_space = 1 : i32, alignment = 8 : i64, dso_local, externally_initialized, section = ".t", sym_visibility = "private", target_specific_attrs = ["a", ["b", "c"]]} : !llvm.array<2 x i8>
llvm.mlir.global common @z(0.0 : f32) : f32
llvm.mlir.global internal @address() : !llvm.ptr {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias linkonce protected thread_local unnamed_addr @other {dso_local} : i32 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
llvm.mlir.ifunc weak hidden @chosen : !llvm.func<void ()>, !llvm.ptr @r {dso_local}
llvm.mlir.global_ctors ctors = [@r, @r], priorities = [0 : i32, 65535 : i32], data = [#llvm.zero, @g]
llvm.mlir.global_dtors dtors = [], priorities = [], data = []
llvm.linker_options ["-lm", "-lc"]
llvm.func extern_weak @maybe(i32 {llvm.zeroext}, !llvm.ptr {llvm.byval = i32, llvm.align = 4 : i64, llvm.alignstack = 8 : i64}, ...) -> (i8 {llvm.signext})
llvm.func internal hidden unnamed_addr coldcc @all_words(%x: !llvm.ptr {llvm.noalias, llvm.returned}) vscale_range(1, 4) comdat(@all::@two) attributes {frame_pointer = #llvm.framePointerKind<all>, no_inline, no_nans_fp_math = false, optimize_none, passthrough = ["cold"], reqd_work_group_size = array<i32: 1, 2, 3>, sym_visibility = "private", target_cpu = "generic"} {
  llvm.return
}
"llvm.func"() <{function_type = !llvm.func<void ()>, sym_name = "plain"}> ({
}) : () -> ()
llvm.func @f() {
  %0 = llvm.mlir.addressof @t : !llvm.ptr<1>
  %1 = llvm.mlir.addressof @other : !llvm.ptr
  %2 = llvm.mlir.addressof @chosen : !llvm.ptr
  %3 = llvm.dso_local_equivalent @r : !llvm.ptr
  llvm.call @chosen() : () -> ()
  llvm.return
}

// -----

// expected-error @below {{can hold only selectors, but has 'llvm.func'}}
llvm.comdat @all {
  llvm.func @f()
}

// -----

llvm.comdat @all {
  // expected-error @below {{expected one of any, exactmatch, largest, nodeduplicate, samesize, but found 'first'}}
  llvm.comdat_selector @one first
}

// -----

// expected-error @below {{cannot have the type !llvm.void}}
llvm.mlir.global @g() : !llvm.void

// -----

// expected-error @below {{cannot have the type index}}
llvm.mlir.global @g() : index

// -----

// expected-error @below {{expected ':', but found the end of the input}}
llvm.mlir.global @g(1 : i32)

// -----

// expected-error @below {{cannot give "ab" the type !llvm.array<3 x i8>}}
llvm.mlir.global @g("ab") : !llvm.array<3 x i8>

// -----

// expected-error @below {{cannot have the type !llvm.target<"other">}}
llvm.mlir.global @g() : !llvm.target<"other">

// -----

// expected-error @below {{is common, so its value must be zero}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

// expected-error @below {{is appending, so it must be an array}}
llvm.mlir.global appending @g() : i32

// -----

// expected-error @below {{needs a power of two as its alignment, but has 3}}
llvm.mlir.global @g() {alignment = 3 : i64} : i32

// -----

// expected-error @below {{property 'addr_space' must be at least 0, but is -1 : i32}}
llvm.mlir.global @g() {addr_space = -1 : i32} : i32

// -----

// expected-error @below {{refers to @all::@one, which the nearest symbol table does not hold}}
llvm.mlir.global @g() comdat(@all::@one) : i32

// -----

// expected-error @below {{has the type i32, but its initializer returns !llvm.ptr}}
llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{cannot have both a value and an initializer}}
llvm.mlir.global @g(#llvm.zero) : !llvm.ptr {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{needs an initializer that returns a value}}
llvm.mlir.global @g() : i32 {
  llvm.return
}

// -----

// expected-error @below {{cannot have 'llvm.load' in its initializer, since that may have an effect}}
llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// -----

llvm.func @f() {
  // expected-error @below {{is a symbol, so it must be directly inside a symbol table, which 'llvm.func' is not}}
  llvm.mlir.global @g() : i32
  llvm.return
}

// -----

// expected-error @below {{cannot have the linkage 'appending', 'common' or 'extern_weak'}}
llvm.mlir.alias common @g : i32 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{needs an initializer that returns a pointer, not i32}}
llvm.mlir.alias @a : i32 {
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @below {{needs a resolver that is defined here}}
llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{cannot have the linkage 'available_externally'}}
llvm.mlir.ifunc available_externally @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{needs !llvm.ptr as the resolver's type, but has i32}}
llvm.mlir.ifunc external @i : !llvm.func<void ()>, i32 @r

// -----

llvm.func @r()
// expected-error @below {{refers to @r, which has no body}}
llvm.mlir.global_ctors ctors = [@r], priorities = [0 : i32], data = [#llvm.zero]

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{property 'data' must be an array whose elements are each a symbol reference with one name}}
llvm.mlir.global_ctors ctors = [@r], priorities = [0 : i32], data = [1]

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{needs a priority and data for each of its 1 functions}}
llvm.mlir.global_dtors dtors = [@r], priorities = [], data = []

// -----

llvm.func @f() {
  // expected-error @below {{must stand directly in a module}}
  llvm.linker_options ["-lm"]
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{refers to @g, which the nearest symbol table does not hold}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() {addr_space = 1 : i32} : !llvm.ptr {
  // expected-error @below {{must give !llvm.ptr<1>, in the address space of @g}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.mlir.global @g() : !llvm.ptr {
  // expected-error @below {{cannot refer to @g, which is a 'llvm.mlir.global'}}
  %0 = llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.func extern_weak @w()
llvm.func @f() {
  // expected-error @below {{cannot refer to @w, which may be null}}
  %0 = llvm.dso_local_equivalent @w : !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{a function has one result at most, and only types that LLVM has, unlike (index) -> ()}}
llvm.func @f(index)

// -----

// expected-error @below {{a function has one result at most, and only types that LLVM has, unlike (!llvm.array<2 x}}
llvm.func @f(!llvm.array<2 x index>)

// -----

// expected-error @below {{a function has one result at most, and only types that LLVM has, unlike () -> (i32, i32)}}
llvm.func @f() -> (i32, i32)

// -----

// expected-error @below {{has no body, so its linkage must be 'external' or 'extern_weak'}}
llvm.func internal @f()

// -----

// expected-error @below {{cannot have the linkage 'common'}}
llvm.func common @f() {
  llvm.return
}

// -----

// expected-error @below {{cannot be both 'no_inline' and 'always_inline'}}
llvm.func @f() attributes {no_inline, always_inline} {
  llvm.return
}

// -----

// expected-error @below {{is 'optimize_none', so it must be 'no_inline' too}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{cannot say 'llvm.noalias' of i32}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error @below {{cannot give 'llvm.byval' the value unit}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----

// expected-error @below {{cannot say 'llvm.signext' of f32}}
llvm.func @f(f32 {llvm.signext})

// -----

// expected-error @below {{cannot give 'llvm.align' the value "wide"}}
llvm.func @f(!llvm.ptr {llvm.align = "wide"})

// -----

// expected-error @below {{cannot give a result 'llvm.readonly'}}
llvm.func @f() -> (!llvm.ptr {llvm.readonly})

// -----

// expected-error @below {{cannot say 'llvm.nonnull' of i32}}
func.func private @f(i32 {llvm.nonnull})

// -----

// expected-error @below {{needs a string as 'llvm.data_layout', but has 1 : i64}}
module attributes {llvm.data_layout = 1} {
}
