"my.note"() {value = [#llvm.linkage<weak_odr>, #llvm.cconv<cc_10>, #llvm.tailcallkind<musttail>, #llvm.framePointerKind<"non-leaf">, #llvm.uwtableKind<async>]} : () -> ()
"my.note"() {value = [#llvm.fastmath<fast>, #llvm.fastmath<afn, nnan>, #llvm.overflow<nuw, nsw>, #llvm.overflow<none>]} : () -> ()
"my.note"() {value = [#llvm.zero, #llvm.undef, #llvm.poison, #llvm.address_space<3>, #llvm<comdat any>, #llvm<dso_local_equivalent @f>]} : () -> ()
"my.note"() {value = [#llvm.blocktag<id = 1>, #llvm.blockaddress<function = @f, tag = <id = 1>>]} : () -> ()
"my.note"() {value = [#llvm.dereferenceable<bytes = 8>, #llvm.dereferenceable<mayBeNull = true, bytes = 8>]} : () -> ()
"my.note"() {value = [#llvm.constant_range<i8, 255, 3>, #llvm.constant_range<i128, 0, 170141183460469231731687303715884105727>]} : () -> ()
"my.note"() {value = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = none>} : () -> ()
"my.note"() {value = [#llvm.target_features<[]>, #llvm.target_features<["+sse", "-avx"]>, #llvm.dependent_libraries<"m", "c">]} : () -> ()
"my.note"() {value = [#llvm.target<triple = "x86_64", chip = "generic">, #llvm.target<triple = "x86_64", chip = "generic", features = <["+sse"]>>]} : () -> ()
"my.note"() {value = [#llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>, #llvm.vec_type_hint<hint = i32, is_signed = true>, #llvm.mlir.workgroup_attribution<64 : i64, f32>]} : () -> ()

// -----

// expected-error @below {{expected one of external, available_externally, linkonce, linkonce_odr, weak, weak_odr,}}
"my.note"() {value = #llvm.linkage<strong>} : () -> ()

// -----

// expected-error @below {{expected one of ccc, fastcc, coldcc, cc_10, cc_11, anyregcc, preserve_mostcc,}}
"my.note"() {value = #llvm.cconv<pascal>} : () -> ()

// -----

// expected-error @below {{expected one of none, tail, musttail, notail, but found 'maybe'}}
"my.note"() {value = #llvm.tailcallkind<maybe>} : () -> ()

// -----

// expected-error @below {{expected one of none, non-leaf, all, reserved, non-leaf-no-reserve, but found 'leaf'}}
"my.note"() {value = #llvm.framePointerKind<leaf>} : () -> ()

// -----

// expected-error @below {{expected one of none, sync, async, but found '>'}}
"my.note"() {value = #llvm.uwtableKind<>} : () -> ()

// -----

// expected-error @below {{expected one of none, nnan, ninf, nsz, arcp, contract, afn, reassoc, fast, but found}}
"my.note"() {value = #llvm.fastmath<slow>} : () -> ()

// -----

// expected-error @below {{expected one of none, nsw, nuw, but found 'wrap'}}
"my.note"() {value = #llvm.overflow<wrap>} : () -> ()

// -----

// expected-error @below {{parameter 'number' must be a number of type ui32, but is "a" : ui32}}
"my.note"() {value = #llvm.address_space<"a">} : () -> ()

// -----

// expected-error @below {{parameter 'function' must be a symbol reference with one name, but is "f"}}
"my.note"() {value = #llvm<dso_local_equivalent "f">} : () -> ()

// -----

// expected-error @below {{expected one of id, but found '1'}}
"my.note"() {value = #llvm.blocktag<1>} : () -> ()

// -----

// expected-error @below {{parameter 'tag' is missing}}
"my.note"() {value = #llvm.blockaddress<function = @f>} : () -> ()

// -----

// expected-error @below {{parameter 'bytes' is missing}}
"my.note"() {value = #llvm.dereferenceable<mayBeNull = true>} : () -> ()

// -----

// expected-error @below {{expected an integer type, but found f32}}
"my.note"() {value = #llvm.constant_range<f32, 0, 1>} : () -> ()

// -----

// expected-error @below {{parameter 'argMem' is missing}}
"my.note"() {value = #llvm.memory_effects<other = none>} : () -> ()

// -----

// expected-error @below {{needs each feature to start with '+' or '-' and to have no comma, but has "sse"}}
"my.note"() {value = #llvm.target_features<["sse"]>} : () -> ()

// -----

// expected-error @below {{needs each feature to start with '+' or '-' and to have no comma, but has "+sse,+avx"}}
"my.note"() {value = #llvm.target_features<["+sse,+avx"]>} : () -> ()

// -----

// expected-error @below {{expected '>', but found '1'}}
"my.note"() {value = #llvm.dependent_libraries<1>} : () -> ()

// -----

// expected-error @below {{parameter 'triple' is missing}}
"my.note"() {value = #llvm.target<chip = "generic">} : () -> ()

// -----

// expected-error @below {{parameter 'maxRange' is missing}}
"my.note"() {value = #llvm.vscale_range<minRange = 1 : i32>} : () -> ()

// -----

// expected-error @below {{expected a type, but found '1'}}
"my.note"() {value = #llvm.vec_type_hint<hint = 1>} : () -> ()

// -----

// expected-error @below {{expected a type, but found '64'}}
"my.note"() {value = #llvm.mlir.workgroup_attribution<f32, 64>} : () -> ()
