// Block arguments are assigned all at once.
// returns: 2, 3, 1
func.func @main() -> (i32, i32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  cf.br ^loop(%c1, %c2, %c3, %c3 : i32, i32, i32, i32)
^done(%x: i32, %y: i32, %z: i32):
  return %x, %y, %z : i32, i32, i32
^dead:
  %own = arith.addi %own, %c1 : i32
  cf.br ^done(%own, %own, %own : i32, i32, i32)
^loop(%a: i32, %b: i32, %c: i32, %n: i32):
  %less = arith.subi %n, %c1 : i32
  %again = arith.cmpi sgt, %n, %c0 : i32
  cf.cond_br %again, ^loop(%b, %c, %a, %less : i32, i32, i32, i32), ^done(%b, %c, %a : i32, i32, i32)
}

// -----

// A switch looks at all bits of its selector.
// returns: 10, 20, 30, 4294967297, 2, 1, 7, 8
func.func @long(%x: i64) -> i64 {
  %a = arith.constant 10 : i64
  %b = arith.constant 20 : i64
  %c = arith.constant 30 : i64
  cf.switch %x : i64, [default: ^done(%x : i64), 1: ^done(%a : i64), -5: ^done(%b : i64), 4294967296: ^done(%c : i64)]
^done(%r: i64):
  return %r : i64
}
func.func @bit(%x: i1) -> i64 {
  %a = arith.constant 1 : i64
  %b = arith.constant 2 : i64
  cf.switch %x : i1, [default: ^done(%a : i64), 1: ^done(%b : i64)]
^done(%r: i64):
  return %r : i64
}
func.func @wide(%x: i128) -> i64 {
  %a = arith.constant 7 : i64
  %b = arith.constant 8 : i64
  cf.switch %x : i128, [default: ^done(%b : i64), 3: ^done(%a : i64)]
^done(%r: i64):
  return %r : i64
}
func.func @main() -> (i64, i64, i64, i64, i64, i64, i64, i64) {
  %a = arith.constant 1 : i64
  %b = arith.constant -5 : i64
  %c = arith.constant 4294967296 : i64
  %d = arith.constant 4294967297 : i64
  %yes = index.bool.constant true
  %no = arith.constant false
  %three = arith.constant 3 : i128
  %more = arith.constant 0x10000000000000003 : i128
  %0 = call @long(%a) : (i64) -> i64
  %1 = call @long(%b) : (i64) -> i64
  %2 = call @long(%c) : (i64) -> i64
  %3 = call @long(%d) : (i64) -> i64
  %4 = call @bit(%yes) : (i1) -> i64
  %5 = call @bit(%no) : (i1) -> i64
  %6 = call @wide(%three) : (i128) -> i64
  %7 = call @wide(%more) : (i128) -> i64
  return %0, %1, %2, %3, %4, %5, %6, %7 : i64, i64, i64, i64, i64, i64, i64, i64
}

// -----

// Functions are values, and have results of several kinds.
// returns: 9, 1.5, 3, 6, 3.0, 3
func.func @square(%x: i32) -> (i32, f64, i32) {
  %y = arith.muli %x, %x : i32
  %f = arith.constant 1.5 : f64
  return %y, %f, %x : i32, f64, i32
}
func.func @twice(%x: i32) -> (i32, f64, i32) {
  %r:3 = call @square(%x) : (i32) -> (i32, f64, i32)
  %y = arith.addi %x, %r#2 : i32
  %f = arith.addf %r#1, %r#1 : f64
  return %y, %f, %x : i32, f64, i32
}
func.func @pick(%first: i1) -> ((i32) -> (i32, f64, i32)) {
  %a = constant @square : (i32) -> (i32, f64, i32)
  %b = constant @twice : (i32) -> (i32, f64, i32)
  %f = arith.select %first, %a, %b : (i32) -> (i32, f64, i32)
  return %f : (i32) -> (i32, f64, i32)
}
func.func @main() -> (i32, f64, i32, i32, f64, i32) {
  %yes = arith.constant true
  %no = arith.constant false
  %x = arith.constant 3 : i32
  %f = call @pick(%yes) : (i1) -> ((i32) -> (i32, f64, i32))
  %g = call @pick(%no) : (i1) -> ((i32) -> (i32, f64, i32))
  %a:3 = call_indirect %f(%x) : (i32) -> (i32, f64, i32)
  %b:3 = call_indirect %g(%x) : (i32) -> (i32, f64, i32)
  return %a#0, %a#1, %a#2, %b#0, %b#1, %b#2 : i32, f64, i32, i32, f64, i32
}

// -----

// returns: 111, 20, 30, 5
func.func @case(%i: index) -> i32 {
  %r = scf.index_switch %i -> i32
  case 2 {
    %a = arith.constant 20 : i32
    scf.yield %a : i32
  }
  default {
    %b = arith.constant 30 : i32
    scf.yield %b : i32
  }
  return %r : i32
}
func.func @main() -> (i64, i32, i32, i64) {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c3 = arith.constant 3 : i64
  %start = arith.constant 27 : i64
  %collatz:2 = scf.while (%n = %start, %steps = %c0) : (i64, i64) -> (i64, i64) {
    %go = arith.cmpi ne, %n, %c1 : i64
    scf.condition(%go) %steps, %n : i64, i64
  } do {
  ^body(%steps: i64, %n: i64):
    %odd = arith.trunci %n : i64 to i1
    %next = scf.if %odd -> i64 {
      %thrice = arith.muli %n, %c3 : i64
      %up = arith.addi %thrice, %c1 : i64
      scf.yield %up : i64
    } else {
      %half = arith.shrui %n, %c1 : i64
      scf.yield %half : i64
    }
    %more = arith.addi %steps, %c1 : i64
    scf.yield %next, %more : i64, i64
  }
  %two = index.constant 2
  %far = index.constant 4294967298
  %a = call @case(%two) : (index) -> i32
  %b = call @case(%far) : (index) -> i32
  %five = scf.execute_region -> i64 {
    %big = arith.cmpi sgt, %collatz#0, %c3 : i64
    cf.cond_br %big, ^yes, ^no
  ^no:
    scf.yield %c0 : i64
  ^yes:
    %c5 = arith.constant 5 : i64
    scf.yield %c5 : i64
  }
  return %collatz#0, %a, %b, %five : i64, i32, i32, i64
}

// -----

// returns: 36, 8.0, [0, 1, 2, 0, 0, 0, 2, 3, 4]
func.func @main() -> (index, f32, memref<3x3xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c7 = arith.constant 7 : index
  %zero = arith.constant 0.0 : f32
  %r:2 = scf.parallel (%i, %j) = (%c1, %c0) to (%c4, %c7) step (%c1, %c2) init (%c0, %zero) -> (index, f32) {
    %sum = arith.addi %i, %j : index
    %less = arith.subi %sum, %c1 : index
    %wide = arith.index_cast %less : index to i32
    %real = arith.sitofp %wide : i32 to f32
    scf.reduce(%j, %real : index, f32) {
    ^add(%a: index, %b: index):
      %s = arith.addi %a, %b : index
      scf.reduce.return %s : index
    }, {
    ^max(%a: f32, %b: f32):
      %m = arith.maximumf %a, %b : f32
      scf.reduce.return %m : f32
    }
  }
  %grid = memref.alloc() : memref<3x3xindex>
  scf.forall (%i, %j) = (0, 0) to (3, 3) step (%c2, 1) {
    %sum = arith.addi %i, %j : index
    memref.store %sum, %grid[%i, %j] : memref<3x3xindex>
  }
  return %r#0, %r#1, %grid : index, f32, memref<3x3xindex>
}

// -----

// Poison does no harm until it is used.
// returns: 64, -1
func.func @main() -> (index, si8) {
  %yes = arith.constant true
  %bits = index.sizeof
  %poison = ub.poison : index
  %wide = ub.poison : i128
  %square = arith.muli %wide, %wide : i128
  %memory = ub.poison : memref<?xf32>
  %size = arith.select %yes, %bits, %poison : index
  %byte = arith.constant 255 : i8
  %signed = builtin.unrealized_conversion_cast %byte : i8 to si8
  cf.assert %yes, "holds"
  return %size, %signed : index, si8
}

// -----

func.func @main() {
  %no = arith.constant false
  cf.assert %no, "100% \"sure\"" // throws: 100% "sure"
  return
}

// -----

func.func @main() {
  ub.unreachable // throws: reached ub.unreachable
}

// -----

func.func @main() {
  %zero = arith.constant 0 : i64
  %unused = arith.remui %zero, %zero : i64 // throws: by zero
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %step = arith.subi %c0, %c1 : index
  scf.for %i = %c0 to %c1 step %step { // throws: the step of a loop must be positive
  }
  return
}
