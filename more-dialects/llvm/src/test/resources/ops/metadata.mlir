#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "f">
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#group = #llvm.access_group<id = distinct[2]<>>
#char = #llvm.tbaa_type_desc<id = "char", members = {<#llvm.tbaa_root<id = "C">, 0>}>
#pair = #llvm.tbaa_type_desc<members = {<#char, 0>, #llvm.tbaa_member<#char, 1>}, id = "pair">
#tag = #llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 1, constant = true>
#next = #llvm.loop_annotation<isVectorized = true>
"my.note"() {value = [#llvm.alias_scope<id = "named", domain = #domain, description = "x">, #llvm.tbaa_root, #llvm.mmra_tag<"amdgpu-as":"local">]} : () -> ()
"my.note"() {value = #llvm.loop_vectorize<disable = false, predicateEnable = true, scalableEnable = false, width = 4 : i32, followupVectorized = #next, followupEpilogue = #next, followupAll = #next>} : () -> ()
"my.note"() {value = #llvm.loop_unroll<disable = false, count = 2 : i32, runtimeDisable = true, full = false, followupUnrolled = #next, followupRemainder = #next, followupAll = #next>} : () -> ()
"my.note"() {value = #llvm.loop_unroll_and_jam<disable = false, count = 2 : i32, followupOuter = #next, followupInner = #next, followupRemainderOuter = #next, followupRemainderInner = #next, followupAll = #next>} : () -> ()
"my.note"() {value = #llvm.loop_distribute<disable = true, followupCoincident = #next, followupSequential = #next, followupFallback = #next, followupAll = #next>} : () -> ()
"my.note"() {value = #llvm.loop_annotation<disableNonforced = true, vectorize = <>, interleave = <count = 2 : i32>, unroll = <full = true>, unrollAndJam = <>, licm = <disable = true, versioningDisable = true>, distribute = <>, pipeline = <disable = false, initiationinterval = 3 : i32>, peeled = <count = 1 : i32>, unswitch = <partialDisable = true>, mustProgress = true, startLoc = loc(fused<"s">["a.c":1:1]), endLoc = loc(fused<"s">["a.c":3:1]), parallelAccesses = #group, #llvm.access_group<id = distinct[3]<>>>} : () -> ()
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>, #llvm.mlir.module_flag<override, "abi", "lp64">, #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @f, to = @f, count = 9>, #llvm.cgprofile_entry<count = 1>]>]
llvm.module_flags [#llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 9, max_count = 5, max_internal_count = 4, max_function_count = 5, num_counts = 2, num_functions = 1, is_partial_profile = 0, partial_profile_ratio = 0.5 : f64, detailed_summary = <cut_off = 10000, min_count = 5, num_counts = 1>, <cut_off = 999999, min_count = 4, num_counts = 2>>>]
llvm.func @f(%p: !llvm.ptr) {
  llvm.intr.experimental.noalias.scope.decl #scope
  %0 = llvm.load %p {access_groups = [#group], alias_scopes = [#scope], noalias_scopes = [], tbaa = [#tag]} : !llvm.ptr -> i8
  llvm.return
}

// -----

// expected-error @below {{parameter 'id' must be a distinct attribute, but is "a"}}
"my.note"() {value = #llvm.access_group<id = "a">} : () -> ()

// -----

// expected-error @below {{parameter 'id' is missing}}
"my.note"() {value = #llvm.alias_scope_domain<description = "a">} : () -> ()

// -----

// expected-error @below {{parameter 'id' must be a string attribute or a distinct attribute, but is 1 : i64}}
"my.note"() {value = #llvm.alias_scope<id = 1, domain = <id = "a">>} : () -> ()

// -----

// expected-error @below {{expected ':', but found ','}}
"my.note"() {value = #llvm.mmra_tag<"a", "b">} : () -> ()

// -----

// expected-error @below {{a number needs an integer, index or float type, not none}}
"my.note"() {value = #llvm.tbaa_root<id = 1>} : () -> ()

// -----

// expected-error @below {{parameter 'node' must be a tbaa node, but is "char"}}
"my.note"() {value = #llvm.tbaa_member<"char", 0>} : () -> ()

// -----

// expected-error @below {{expected '{', but found '['}}
"my.note"() {value = #llvm.tbaa_type_desc<id = "a", members = [<#llvm.tbaa_root, 0>]>} : () -> ()

// -----

// expected-error @below {{parameter 'base_type' must be a #llvm.tbaa_type_desc, but is #llvm.tbaa_root}}
"my.note"() {value = #llvm.tbaa_tag<base_type = #llvm.tbaa_root, access_type = #llvm.tbaa_root, offset = 0>} : () -> ()

// -----

// expected-error @below {{cannot give "a" the value [1]}}
"my.note"() {value = #llvm.mlir.module_flag<error, "a", [1]>} : () -> ()

// -----

// expected-error @below {{cannot give "CG Profile" the value 1 : i64}}
"my.note"() {value = #llvm.mlir.module_flag<error, "CG Profile", 1>} : () -> ()

// -----

// expected-error @below {{cannot give "ProfileSummary" the value "a"}}
"my.note"() {value = #llvm.mlir.module_flag<error, "ProfileSummary", "a">} : () -> ()

// -----

// expected-error @below {{parameter 'count' is missing}}
"my.note"() {value = #llvm.cgprofile_entry<from = @f>} : () -> ()

// -----

// expected-error @below {{expected one of SampleProfile, InstrProf, CSInstrProf, but found 'Guess'}}
"my.note"() {value = #llvm.profile_summary<format = Guess>} : () -> ()

// -----

// expected-error @below {{parameter 'min_count' is missing}}
"my.note"() {value = #llvm.profile_summary_detailed<cut_off = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_vectorize<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected one of count, but found 'speed'}}
"my.note"() {value = #llvm.loop_interleave<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_unroll<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_unroll_and_jam<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_licm<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_distribute<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_pipeline<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_peeled<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_unswitch<speed = 1>} : () -> ()

// -----

// expected-error @below {{expected '>', but found 'speed'}}
"my.note"() {value = #llvm.loop_annotation<speed = 1>} : () -> ()

// -----

// expected-error @below {{property 'flags' must be an array whose elements are each a #llvm.mlir.module_flag, but}}
llvm.module_flags [1]

// -----

llvm.func @f() {
  // expected-error @below {{must stand directly in a module}}
  llvm.module_flags []
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{property 'tbaa' must be an array whose elements are each a #llvm.tbaa_tag, but is}}
  %0 = llvm.load %p {tbaa = [#llvm.tbaa_root]} : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{property 'scope' must be a #llvm.alias_scope, but is #llvm.tbaa_root}}
  llvm.intr.experimental.noalias.scope.decl #llvm.tbaa_root
  llvm.return
}
