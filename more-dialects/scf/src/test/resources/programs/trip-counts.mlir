// result: 4021
// Each digit is the number of iterations of one loop.
func.func @main() -> i64 {
  %zero = arith.constant 0 : i64
  %thousand = arith.constant 1000 : i64
  %hundred = arith.constant 100 : i64
  %ten = arith.constant 10 : i64
  %one = arith.constant 1 : i64
  %low = arith.constant -5 : index
  %high = arith.constant 5 : index
  %three = arith.constant 3 : index
  %a = scf.for %i = %low to %high step %three iter_args(%sum = %zero) -> i64 {
    %next = arith.addi %sum, %thousand : i64
    scf.yield %next : i64
  }
  %first = arith.constant 10 : i8
  %bound = arith.constant 190 : i8
  %stride = arith.constant 90 : i8
  %b = scf.for %i = %first to %bound step %stride iter_args(%sum = %a) -> i64 : i8 {
    %next = arith.addi %sum, %hundred : i64
    scf.yield %next : i64
  }
  %c = scf.for unsigned %i = %first to %bound step %stride iter_args(%sum = %b) -> i64 : i8 {
    %next = arith.addi %sum, %ten : i64
    scf.yield %next : i64
  }
  %d = scf.for %i = %three to %high step %high iter_args(%sum = %c) -> i64 {
    %next = arith.addi %sum, %one : i64
    scf.yield %next : i64
  }
  return %d : i64
}
