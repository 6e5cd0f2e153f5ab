// The build runs this program, and archives the classes that the run loads for later uses of --run.
// So it shows each dialect that can run.

func.func private @printI64(i64)
func.func private @printF64(f64)
func.func private @printNewline()
memref.global "private" constant @weights : memref<2xf64> = dense<[0.25, 0.75]>
memref.global "private" @counts : memref<4xi32> = uninitialized

func.func @steps(%start: i64) -> (i64, i64) {
  %one = arith.constant 1 : i64
  %done = arith.cmpi sle, %start, %one : i64
  cf.cond_br %done, ^end(%one : i64), ^halve
^halve:
  %last:2 = scf.while (%n = %start, %count = %one) : (i64, i64) -> (i64, i64) {
    %more = arith.cmpi ugt, %n, %one : i64
    scf.condition(%more) %n, %count : i64, i64
  } do {
  ^body(%n: i64, %count: i64):
    %half = arith.shrui %n, %one : i64
    %next = arith.addi %count, %one : i64
    scf.yield %half, %next : i64, i64
  }
  cf.br ^end(%last#1 : i64)
^end(%result: i64):
  %square = arith.muli %result, %result : i64
  return %result, %square : i64, i64
}

func.func @sum(%grid: memref<?x?xf64>) -> f64 {
  %c0 = index.constant 0
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %rows = memref.dim %grid, %c0 : memref<?x?xf64>
  %weights = memref.get_global @weights : memref<2xf64>
  %sum = scf.for %i = %c1 to %rows step %c1 iter_args(%before = %zero) -> f64 {
    %above = arith.subi %i, %c1 : index
    %x = memref.load %grid[%above, %c0] : memref<?x?xf64>
    %parity = arith.andi %i, %c1 : index
    %weight = memref.load %weights[%parity] : memref<2xf64>
    %negative = arith.cmpf olt, %x, %zero : f64
    %size = scf.if %negative -> f64 {
      %opposite = arith.subf %zero, %x : f64
      scf.yield %opposite : f64
    } else {
      %root = math.sqrt %x : f64
      scf.yield %root : f64
    }
    %term = arith.mulf %size, %weight : f64
    %after = arith.addf %before, %term : f64
    scf.yield %after : f64
  }
  return %sum : f64
}

func.func @main() -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %grid = memref.alloc(%c4, %c4) : memref<?x?xf64>
  %counts = memref.get_global @counts : memref<4xi32>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
    %place = index.add %i, %j
    %rest = arith.remui %place, %c4 : index
    %narrow = arith.index_cast %rest : index to i32
    %real = arith.sitofp %narrow : i32 to f64
    memref.store %real, %grid[%i, %j] : memref<?x?xf64>
    memref.store %narrow, %counts[%rest] : memref<4xi32>
  }
  %row = memref.subview %grid[1, 0] [1, %c4] [1, 1] : memref<?x?xf64> to memref<?xf64, strided<[1], offset: ?>>
  %copy = memref.alloca() : memref<4xf64>
  memref.copy %row, %copy : memref<?xf64, strided<[1], offset: ?>> to memref<4xf64>
  %sum = call @sum(%grid) : (memref<?x?xf64>) -> f64
  memref.dealloc %grid : memref<?x?xf64>
  %whole = arith.fptosi %sum : f64 to i64
  %steps:2 = call @steps(%whole) : (i64) -> (i64, i64)
  %same = arith.cmpi eq, %steps#0, %steps#1 : i64
  %result = arith.select %same, %whole, %steps#1 : i64
  call @printF64(%sum) : (f64) -> ()
  call @printI64(%result) : (i64) -> ()
  call @printNewline() : () -> ()
  return %result : i64
}
