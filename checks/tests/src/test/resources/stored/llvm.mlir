// CHECK: #llvm<.hint<1>>
"my.note"() {value = #llvm..hint<1>} : () -> ()
// CHECK: #llvm<odd~body>
"my.note"() {value = #llvm<odd~body>} : () -> ()
