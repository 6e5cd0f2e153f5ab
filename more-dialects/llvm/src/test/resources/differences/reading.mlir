// MLIR drops the features, since they are not in their attribute.
// CHECK: target_features = #llvm.target_features<["+sse", "-avx"]>
llvm.func @f() attributes {target_features = "+sse,-avx"}

// -----

// MLIR prints attributes on a landing pad, and then cannot read them.
// CHECK: "llvm.landingpad"() <{cleanup}> {my.note}
llvm.func @f() attributes {personality = @f} {
  %0 = "llvm.landingpad"() <{cleanup}> {my.note} : () -> i64
  llvm.resume %0 : i64
}
