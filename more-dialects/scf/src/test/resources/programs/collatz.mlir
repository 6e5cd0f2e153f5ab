// result: 111
// The number of steps that lead from 27 to 1.
func.func @main() -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %start = arith.constant 27 : i64
  %end, %steps = scf.while (%n = %start, %count = %zero) : (i64, i64) -> (i64, i64) {
    %more = arith.cmpi ne, %n, %one : i64
    scf.condition(%more) %n, %count : i64, i64
  } do {
  ^body(%n: i64, %count: i64):
    %odd = arith.trunci %n : i64 to i1
    %next = scf.if %odd -> i64 {
      %tripled = arith.muli %n, %three : i64
      %grown = arith.addi %tripled, %one : i64
      scf.yield %grown : i64
    } else {
      %halved = arith.shrsi %n, %one : i64
      scf.yield %halved : i64
    }
    %counted = arith.addi %count, %one : i64
    scf.yield %next, %counted : i64, i64
  }
  // A do-while loop runs once even if its condition never holds.
  %false = arith.constant false
  %before = arith.subi %steps, %end : i64
  %result = scf.while (%n = %before) : (i64) -> i64 {
    %next = arith.addi %n, %one : i64
    scf.condition(%false) %next : i64
  } do {
  ^body(%n: i64):
    scf.yield %n : i64
  }
  return %result : i64
}
