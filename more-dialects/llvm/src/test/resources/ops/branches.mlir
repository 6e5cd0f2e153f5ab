llvm.func @f(%i: i32, %b: i8, %c: i1) {
  llvm.br ^a(%i : i32) {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^a(%x: i32):
  llvm.cond_br %c weights([1, 9]), ^a(%x : i32), ^b
^b:
  llvm.switch %i : i32, ^c [-1: ^a(%i : i32), 7: ^b] {branch_weights = array<i32: 1, 2, 3>}
^c:
  llvm.switch %b : i8, ^d []
^d:
  llvm.blocktag <id = 0>
  %here = llvm.blockaddress <function = @f, tag = <id = 0>> : !llvm.ptr
  llvm.indirectbr %here : !llvm.ptr, [^d, ^a(%i : i32), ^e]
^e:
  llvm.unreachable
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{passes [i32] to successor #0, which takes []}}
  llvm.br ^a(%i : i32)
^a:
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @below {{needs a weight for each of its 2 destinations, but has 1}}
  llvm.cond_br %c weights([1]), ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @below {{needs a weight that is not zero}}
  llvm.cond_br %c weights([0, 0]), ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c: i1) {
  // expected-error @below {{passes [i32] to successor #0, which takes []}}
  llvm.cond_br %c, ^a(%i : i32), ^a
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{needs a weight for each of its 2 destinations, but has 1}}
  llvm.switch %i : i32, ^a [1: ^a] {branch_weights = array<i32: 1>}
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{passes [i32] to successor #1, which takes []}}
  llvm.switch %i : i32, ^a [1: ^a(%i : i32)]
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{has 0 cases, but 1 blocks for them}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{compares i32 with cases of type i8}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'address' must be a !llvm.ptr, but is i32}}
  llvm.indirectbr %i : i32, [^a]
^a:
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 0>
  // expected-error @below {{repeats the tag 0}}
  llvm.blocktag <id = 0>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expected '<', but found '0'}}
  llvm.blocktag 0
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{refers to the tag 0, which no block of @f has}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 0>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{refers to @g, which the nearest symbol table does not hold}}
  %0 = llvm.blockaddress <function = @g, tag = <id = 0>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{has 1 operand, but the type of @f calls for 0}}
  llvm.return %i : i32
}

// -----

llvm.func @f() -> i32 {
  // expected-error @below {{has 0 operands, but the type of @f calls for 1}}
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{needs 0 operands, but has 1}}
  "llvm.unreachable"(%i) : (i32) -> ()
}
