"my.note"() {value = [!llvm.ptr, !llvm.ptr<3>, !llvm.ptr<0>, !llvm<ptr>, vector<4x!llvm.ptr>, vector<2x!llvm.ppc_fp128>]} : () -> ()
"my.note"() {value = [!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx]} : () -> ()
"my.note"() {value = [!llvm.array<0 x i8>, !llvm.array<2 x array<3 x ptr<1>>>, !llvm.array<2 x !llvm.ptr>, !llvm.array<2 x vector<4x!llvm.ptr>>, !llvm.array<2 x !my.type>, !llvm.array<18446744073709551615 x i8>]} : () -> ()
"my.note"() {value = [!llvm.struct<()>, !llvm.struct<packed (i8, i32)>, !llvm.struct<"empty", ()>, !llvm.struct<"unknown", opaque>, !llvm.struct<"\FF \"", packed (ptr)>]} : () -> ()
"my.note"() {value = !llvm.array<2 x struct<(array<1 x index>, ptr)>>} : () -> ()
"my.note"() {value = !llvm.struct<"tree", (i32, array<2 x struct<"tree">>)>} : () -> ()
"my.note"() {value = [!llvm.struct<"even", (struct<"odd", (struct<"even">)>)>, !llvm.struct<"odd", (struct<"even", (struct<"odd">)>)>]} : () -> ()
"my.note"() {value = [!llvm.func<void ()>, !llvm.func<i32 (ptr, ...)>, !llvm.func<ptr (...)>, !llvm.func<struct<(i1)> (metadata, token)>]} : () -> ()
"my.note"() {value = [!llvm.target<"a">, !llvm.target<"a", 1>, !llvm.target<"spirv.Image", f32, ptr, 1, 0>]} : () -> ()

// -----

// expected-error @below {{parameter 'addressSpace' must be a number of type ui32, but is i32}}
"my.note"() {value = !llvm.ptr<i32>} : () -> ()

// -----

// expected-error @below {{cannot hold !llvm.void}}
"my.note"() {value = !llvm.array<2 x void>} : () -> ()

// -----

// expected-error @below {{expected 'x', but found '>'}}
"my.note"() {value = !llvm.array<i32>} : () -> ()

// -----

// expected-error @below {{expected a type, but found 'pointer'}}
"my.note"() {value = !llvm.array<2 x pointer>} : () -> ()

// -----

// expected-error @below {{cannot hold !llvm.label}}
"my.note"() {value = !llvm.struct<(label)>} : () -> ()

// -----

// expected-error @below {{needs a name or fields}}
"my.note"() {value = !llvm.struct<opaque>} : () -> ()

// -----

// expected-error @below {{has !llvm.struct<"lost"> outside the body of that name}}
"my.note"() {value = !llvm.struct<"lost">} : () -> ()

// -----

// expected-error @below {{gives the name "twice" two bodies: !llvm.struct<"twice", (i8)> and !llvm.struct<"twice",}}
"my.note"() {value = [!llvm.struct<"twice", (i8)>, !llvm.struct<"twice", (i16)>]} : () -> ()

// -----

// expected-error @below {{gives the name "twice" two bodies: !llvm.struct<"twice", opaque> and}}
"my.note"() {value = [!llvm.struct<"twice", opaque>, !llvm.struct<"twice", (i16)>]} : () -> ()

// -----

// expected-error @below {{gives the name "a" two bodies: !llvm.struct<"a", (struct<"a", (i8)>)> and}}
"my.note"() {value = !llvm.struct<"a", (struct<"a", (i8)>)>} : () -> ()

// -----

// expected-error @below {{cannot take !llvm.void}}
"my.note"() {value = !llvm.func<void (void)>} : () -> ()

// -----

// expected-error @below {{cannot return !llvm.label}}
"my.note"() {value = !llvm.func<label ()>} : () -> ()

// -----

// expected-error @below {{expected ')', but found ','}}
"my.note"() {value = !llvm.func<void (..., i32)>} : () -> ()

// -----

// expected-error @below {{expected an integer, but found 'i32'}}
"my.note"() {value = !llvm.target<"a", 1, i32>} : () -> ()

// -----

// expected-error @below {{cannot hold !llvm.ptr}}
"my.note"() {value = memref<2x!llvm.ptr>} : () -> ()

// -----

// expected-error @below {{cannot hold !llvm.token}}
"my.note"() {value = !llvm.array<1 x token>} : () -> ()

// -----

// expected-error @below {{cannot return !llvm.metadata}}
"my.note"() {value = !llvm.func<metadata ()>} : () -> ()

// -----

// expected-error @below {{holds integers, indices or floats, not !llvm.x86_amx}}
"my.note"() {value = vector<2x!llvm.x86_amx>} : () -> ()
