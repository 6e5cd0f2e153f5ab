// CHECK: #llvm<.hint<1>>
"my.note"() {value = #llvm..hint<1>} : () -> ()
// CHECK: #llvm<odd~body>
"my.note"() {value = #llvm<odd~body>} : () -> ()

// -----

// Text that a syntax does not read is kept, also where that makes what holds it unreadable.
#file = #llvm<di_file<"a.c" in "/src"> old>
// CHECK: [!llvm.void<1>, !llvm.func<!llvm.void<1> ()>, !llvm.void]
"my.note"() {value = [!llvm.void<1>, !llvm.func<!llvm.void<1> ()>, !llvm.void]} : () -> ()
// CHECK: #llvm.di_label<scope = #llvm<di_file<"a.c" in "/src"> old>, line = 1>
"my.note"() {value = #llvm.di_label<scope = #file, line = 1>} : () -> ()
// CHECK: #llvm.di_file<"a.c" in "/src" : i32>
"my.note"() {value = #llvm.di_file<"a.c" in "/src" : i32>} : () -> ()
// CHECK: #llvm.constant_range<i8, true, 3>
"my.note"() {value = #llvm.constant_range<i8, true, 3>} : () -> ()
// CHECK: #dlti<map<"a" = 1> old>
"my.note"() {value = #dlti<map<"a" = 1> old>} : () -> ()
%p = "my.value"() : () -> !llvm<ptr old>
// CHECK: "llvm.load"(%0) : (!llvm<ptr old>) -> i8
%0 = "llvm.load"(%p) : (!llvm<ptr old>) -> i8

// -----

// Numbers and flags have the values that MLIR gives them.
// CHECK: sizeInBits = 18446744073709551615
"my.note"() {value = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "t", sizeInBits = -1>} : () -> ()
// CHECK: [!llvm.ptr<4294967295>, !llvm.ptr<4294967294>, !llvm.ptr, !llvm.target<"t", 4294967295>]
"my.note"() {value = [!llvm.ptr<true>, !llvm.ptr<-2>, !llvm.ptr<false>, !llvm.target<"t", -1>]} : () -> ()
// CHECK: #llvm.fastmath<none>
%x = "my.value"() {flags = #llvm.fastmath<"none">} : () -> i64
// CHECK: llvm.trunc %0 overflow<nsw> : i64 to i8
%0 = "llvm.trunc"(%x) <{overflowFlags = true}> : (i64) -> i8
// CHECK: <{overflowFlags = 4294967297 : i64}>
%1 = "llvm.trunc"(%x) <{overflowFlags = 4294967297}> : (i64) -> i8

// -----

%v, %a = "my.values"() : () -> (vector<4xi32>, !llvm.array<2 x i8>)
// CHECK: <{mask = array<i32: 0>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
%0 = "llvm.shufflevector"(%v, %v) <{mask = array<i32: 0>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
// CHECK: llvm.shufflevector %0#0, %0#0 [0] : vector<4xi32>
%1 = "llvm.shufflevector"(%v, %v) <{mask = array<i32: 0>}> : (vector<4xi32>, vector<4xi32>) -> vector<1xi32>
// CHECK: <{position = array<i64: 4294967297>}>
%2 = "llvm.extractvalue"(%a) <{position = array<i64: 4294967297>}> : (!llvm.array<2 x i8>) -> i8

// -----

// A function that is kept unregistered can still be called.
// CHECK: llvm.mlir.addressof @f
// CHECK: llvm.call @f()
// CHECK: {section = 7 : i64}
"llvm.func"() <{function_type = !llvm.func<void ()>, sym_name = "f"}> ({
  %0 = "llvm.mlir.addressof"() <{global_name = @f}> : () -> !llvm.ptr
  "llvm.call"() <{callee = @f, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  "llvm.return"() : () -> ()
}) {section = 7} : () -> ()

// -----

// An attribute that is wrong in itself is still an error.
#kept = #llvm.zero<1>
// expected-error @+1 {{expected}}
"my.note"() {value = #llvm.linkage<nowhere>} : () -> ()
