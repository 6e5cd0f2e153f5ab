// Operands of a commutative op match in any order, but properties and types must be equal.
func.func @equivalence(%a: i32, %b: i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.addi %a, %b overflow<nsw> : i32
  %3 = arith.subi %a, %b : i32
  %4 = arith.subi %b, %a : i32
  %5 = arith.trunci %a : i32 to i8
  %6 = arith.trunci %a : i32 to i16
  %7 = arith.constant 0.0 : f32
  %8 = arith.constant -0.0 : f32
  "x.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (i32, i32, i32, i32, i32, i8, i16, f32, f32) -> ()
  return
}

// -----
// An op stands for those that it dominates, and not for those in a sibling block.
func.func @dominance(%c: i1, %a: i32) -> i32 {
  %0 = arith.muli %a, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.muli %a, %a : i32
  %2 = arith.addi %0, %1 : i32
  cf.br ^join(%2 : i32)
^right:
  %3 = arith.addi %0, %0 : i32
  cf.br ^join(%3 : i32)
^join(%x: i32):
  %4 = arith.addi %0, %0 : i32
  %5 = arith.subi %4, %x : i32
  return %5 : i32
}

// -----
// Known values enter a region, unless its op may be isolated. None leaves one.
func.func @regions(%c: i1) {
  %0 = arith.constant 1 : i32
  scf.if %c {
    %1 = arith.constant 1 : i32
    %2 = arith.constant 2 : i32
    "x.use"(%1, %2) : (i32, i32) -> ()
  }
  "x.unknown"() ({
    %3 = arith.constant 1 : i32
    "x.use"(%3) : (i32) -> ()
  }) : () -> ()
  %4 = arith.constant 2 : i32
  "x.use"(%0, %4) : (i32, i32) -> ()
  return
}

// -----
// Ops with regions merge when the regions are equal too.
func.func @equal_regions(%c: i1, %a: i32, %b: i32) -> (i32, i32, i32) {
  %0 = scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %1 = scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %2 = scf.if %c -> i32 { scf.yield %b : i32 } else { scf.yield %a : i32 }
  return %0, %1, %2 : i32, i32, i32
}
