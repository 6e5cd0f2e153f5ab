// CHECK: @second(%arg0: i32 {llvm.signext}) -> i32
// CHECK: llvm.call @second(%arg1) : (i32 {llvm.signext}) -> i32
llvm.func internal @second(%a: i8 {llvm.zeroext}, %b: i32 {llvm.signext}) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %b : i32
}
llvm.func @caller(%a: i8, %b: i32) -> i32 {
  %0 = llvm.call @second(%a, %b) : (i8 {llvm.zeroext}, i32 {llvm.signext}) -> i32
  llvm.return %0 : i32
}
