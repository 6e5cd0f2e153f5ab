module {
  func.func @no_write(%arg0: memref<i32>, %arg1: memref<i32>) -> (i32, i32, i32, memref<i32>) {
    %0 = memref.load %arg0[] : memref<i32>
    %1 = memref.load %arg1[] : memref<i32>
    %alloc = memref.alloc() : memref<i32>
    return %0, %1, %0, %alloc : i32, i32, i32, memref<i32>
  }
}

// -----
module {
  func.func @writes(%arg0: i1, %arg1: memref<i32>, %arg2: memref<i32>) -> (i32, i32, i32) {
    %0 = memref.load %arg1[] : memref<i32>
    memref.store %0, %arg2[] : memref<i32>
    %1 = memref.load %arg1[] : memref<i32>
    scf.if %arg0 {
      memref.store %0, %arg1[] : memref<i32>
    }
    %2 = memref.load %arg1[] : memref<i32>
    "x.unknown"() : () -> ()
    %3 = memref.load %arg1[] : memref<i32>
    return %1, %2, %3 : i32, i32, i32
  }
}

// -----
module {
  func.func @loop(%arg0: memref<index>, %arg1: index) {
    %0 = memref.load %arg0[] : memref<index>
    scf.for %arg2 = %0 to %arg1 step %arg1 {
      %1 = memref.load %arg0[] : memref<index>
      %2 = arith.addi %1, %arg2 : index
      memref.store %2, %arg0[] : memref<index>
    }
    return
  }
}

// -----
module {
  func.func @distinct() -> (memref<i32>, memref<i32>, i32, i32) {
    %alloc = memref.alloc() : memref<i32>
    %alloc_0 = memref.alloc() : memref<i32>
    %0 = "x.next"() : () -> i32
    %1 = "x.next"() : () -> i32
    return %alloc, %alloc_0, %0, %1 : memref<i32>, memref<i32>, i32, i32
  }
}

