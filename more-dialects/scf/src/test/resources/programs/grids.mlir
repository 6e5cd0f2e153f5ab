// result: 82
// The sum of i * j for i in 1, 2, 3 and j in 1, 3 is 24. With 10 to start from that makes 34, to
// which each of 6 * 4 threads adds 2.
func.func @main() -> i64 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %two = arith.constant 2 : i64
  %ten = arith.constant 10 : i64
  %sum = scf.parallel (%i, %j) = (%c1, %c1) to (%c4, %c4) step (%c1, %c2) init (%ten) -> i64 {
    %product = arith.muli %i, %j : index
    %term = arith.index_cast %product : index to i64
    scf.reduce(%term : i64) {
    ^combine(%a: i64, %b: i64):
      %both = arith.addi %a, %b : i64
      scf.reduce.return %both : i64
    }
  }
  %cell = memref.alloca() : memref<i64>
  memref.store %sum, %cell[] : memref<i64>
  scf.forall (%i, %j) in (6, %c4) {
    %old = memref.atomic_rmw addi %two, %cell[] : (i64, memref<i64>) -> i64
  }
  %result = memref.load %cell[] : memref<i64>
  return %result : i64
}
