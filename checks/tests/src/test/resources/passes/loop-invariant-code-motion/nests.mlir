// Each op stops at the loop whose value it needs, and those that stop together keep their order.
func.func @levels(%n: index, %m: memref<index>) {
  %one = arith.constant 1 : index
  scf.for %i = %one to %n step %one {
    %first = arith.addi %n, %n : index
    scf.for %j = %one to %n step %one {
      // This loop can leave only once the op that uses %i has left it.
      %sum = scf.for %k = %one to %n step %one iter_args(%s = %first) -> index {
        %unused = arith.subi %i, %n : index
        %step = arith.muli %first, %n : index
        %next = arith.addi %s, %step : index
        scf.yield %next : index
      }
      %last = arith.muli %sum, %sum : index
      %outer = arith.addi %last, %i : index
      %inner = arith.addi %outer, %j : index
      memref.store %inner, %m[] : memref<index>
    }
  }
  return
}
