// result: 79137
// Each iteration appends the digit that its index chooses.
func.func @main() -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %seven = arith.constant 7 : i64
  %nine = arith.constant 9 : i64
  %ten = arith.constant 10 : i64
  %result = scf.for %i = %c0 to %c5 step %c1 iter_args(%digits = %zero) -> i64 {
    %digit = scf.index_switch %i -> i64
    case 1 {
      scf.yield %nine : i64
    }
    case 2 {
      scf.yield %one : i64
    }
    default {
      %other = scf.execute_region -> i64 {
        %isThree = arith.cmpi eq, %i, %c3 : index
        cf.cond_br %isThree, ^yes, ^no
      ^yes:
        scf.yield %three : i64
      ^no:
        scf.yield %seven : i64
      }
      scf.yield %other : i64
    }
    %shifted = arith.muli %digits, %ten : i64
    %appended = arith.addi %shifted, %digit : i64
    scf.yield %appended : i64
  }
  return %result : i64
}
