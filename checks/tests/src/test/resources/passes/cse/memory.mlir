// Loads merge across other loads and allocations.
func.func @no_write(%m: memref<i32>, %n: memref<i32>) -> (i32, i32, i32, memref<i32>) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.load %n[] : memref<i32>
  %new = memref.alloc() : memref<i32>
  %2 = memref.load %m[] : memref<i32>
  return %0, %1, %2, %new : i32, i32, i32, memref<i32>
}

// -----
// A store to a buffer that may be the same, a store in a region and an unknown op all part loads.
func.func @writes(%c: i1, %m: memref<i32>, %n: memref<i32>) -> (i32, i32, i32) {
  %0 = memref.load %m[] : memref<i32>
  memref.store %0, %n[] : memref<i32>
  %1 = memref.load %m[] : memref<i32>
  scf.if %c {
    memref.store %0, %m[] : memref<i32>
  }
  %2 = memref.load %m[] : memref<i32>
  "x.unknown"() : () -> ()
  %3 = memref.load %m[] : memref<i32>
  return %1, %2, %3 : i32, i32, i32
}

// -----
// The store comes later in the text, but runs before the inner load does again.
func.func @loop(%m: memref<index>, %n: index) {
  %0 = memref.load %m[] : memref<index>
  scf.for %i = %0 to %n step %n {
    %1 = memref.load %m[] : memref<index>
    %2 = arith.addi %1, %i : index
    memref.store %2, %m[] : memref<index>
  }
  return
}

// -----
// Each allocation is a buffer of its own, and an unknown op may yield anything.
func.func @distinct() -> (memref<i32>, memref<i32>, i32, i32) {
  %0 = memref.alloc() : memref<i32>
  %1 = memref.alloc() : memref<i32>
  %2 = "x.next"() : () -> i32
  %3 = "x.next"() : () -> i32
  return %0, %1, %2, %3 : memref<i32>, memref<i32>, i32, i32
}
