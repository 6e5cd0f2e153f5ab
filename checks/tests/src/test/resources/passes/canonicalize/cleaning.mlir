// Unused ops go if they at most read or allocate.
func.func @dead_code(%a: i32, %c: i1, %m: memref<i32>) {
  %0 = arith.muli %a, %a : i32
  %1 = arith.divsi %a, %0 : i32
  %2 = memref.load %m[] : memref<i32>
  %3 = memref.alloc() : memref<i32>
  %4 = "x.unknown"() : () -> i32
  scf.if %c {
    %5 = memref.load %m[] : memref<i32>
  }
  scf.if %c {
    memref.store %a, %m[] : memref<i32>
  }
  return
}

// -----
// Blocks that only reach each other go, and so does a block whose branch has folded away.
func.func @unreachable(%a: i32) -> i32 {
  %true = arith.constant true
  cf.cond_br %true, ^taken, ^skipped
^skipped:
  %0 = "x.skipped"() : () -> i32
  cf.br ^loop(%0 : i32)
^loop(%x: i32):
  "x.use"(%x, %0) : (i32, i32) -> ()
  cf.br ^loop(%x : i32)
^island:
  "x.island"() : () -> ()
  cf.br ^island
^taken:
  return %a : i32
}

// -----
// An argument that only feeds its own next value goes, with the ops on the way.
func.func @dead_arguments(%a: i32, %b: i32) -> i32 {
  cf.br ^loop(%a, %b, %b : i32, i32, i32)
^loop(%live: i32, %circular: i32, %unused: i32):
  %0 = arith.muli %live, %live : i32
  %1 = arith.addi %circular, %live : i32
  %more = "x.more"() : () -> i1
  cf.cond_br %more, ^loop(%0, %1, %0 : i32, i32, i32), ^exit
^exit:
  return %0 : i32
}

// -----
// An unknown terminator may pass anything, so its successor keeps its arguments.
func.func @unknown_branch(%a: i32) {
  "x.branch"(%a)[^next] : (i32) -> ()
^next(%unused: i32):
  return
}

// -----
// Constants gather at the start of the function, but stay inside an op that may be isolated.
func.func @constants(%c: i1, %a: i32) {
  scf.if %c {
    %0 = arith.constant 7 : i32
    %1 = arith.muli %0, %a : i32
    "x.use"(%1) : (i32) -> ()
  }
  %2 = arith.constant 7 : i32
  "x.unknown"(%2) ({
    %3 = arith.constant 7 : i32
    "x.use"(%3) : (i32) -> ()
  }) : (i32) -> ()
  return
}

// -----
// In a graph an op can be its own operand, and so fold to itself.
%zero = arith.constant 0 : i32
%0 = arith.addi %0, %zero : i32
"x.use"(%0) : (i32) -> ()

// -----
// Once its entry folds away, this loop merges into one block, where %next is its own operand.
func.func @loop_never_entered(%a: i32) -> i32 {
  %false = arith.constant false
  %one = arith.constant 1 : i32
  cf.cond_br %false, ^head(%a : i32), ^exit
^head(%i: i32):
  %next = arith.addi %i, %one : i32
  "x.use"(%next) : (i32) -> ()
  cf.br ^latch
^latch:
  "x.latch"() : () -> ()
  cf.br ^head(%next : i32)
^exit:
  return %a : i32
}

// -----
// Each case of a switch loses its own dead arguments, and skips a block that only forwards.
func.func @switch(%a: i32, %b: i32) {
  cf.switch %a : i32, [
    default: ^first(%a, %b : i32, i32),
    1: ^second(%a, %b : i32, i32),
    2: ^first(%b, %a : i32, i32),
    3: ^forward(%a : i32)
  ]
^forward(%f: i32):
  cf.br ^second(%b, %f : i32, i32)
^first(%x: i32, %unused: i32):
  "x.first"(%x) : (i32) -> ()
  return
^second(%ignored: i32, %y: i32):
  "x.second"(%y) : (i32) -> ()
  return
}
