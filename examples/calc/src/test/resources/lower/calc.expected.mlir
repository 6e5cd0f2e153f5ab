module {
  func.func @double_one(%arg0: memref<?xi64>, %arg1: i64) -> memref<?xi64> {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xi64>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.index_cast %0 : i64 to index
    %alloc = memref.alloc(%1) : memref<?xi64>
    %2 = arith.index_cast %arg1 : i64 to index
    %3 = memref.load %arg0[%2] : memref<?xi64>
    %4 = calc.add %3, %3
    %5 = arith.index_cast %arg1 : i64 to index
    memref.store %4, %alloc[%5] : memref<?xi64>
    return %alloc : memref<?xi64>
  }
}

