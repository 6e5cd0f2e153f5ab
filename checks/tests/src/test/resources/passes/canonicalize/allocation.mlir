func.func @f(%n: index) {
  %c4 = arith.constant 4 : index
  %minus = arith.constant -1 : index
  %0 = memref.alloc(%c4, %n) {alignment = 8 : i64} : memref<?x?xf32>
  %1 = memref.alloca(%c4) : memref<?xf32>
  %2 = memref.alloc(%minus) : memref<?xf32>
  "test.use"(%0, %1, %2) : (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<memref<f32>>, %x: f32) {
  %unread = memref.alloc() : memref<f32>
  memref.store %x, %unread[] : memref<f32>
  memref.dealloc %unread : memref<f32>
  %escapes = memref.alloc() : memref<f32>
  memref.store %escapes, %m[] : memref<memref<f32>>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.realloc %m : memref<4xf32> to memref<8xf32>
  memref.dealloc %0 : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.alloca_scope -> (f32) {
    %1 = memref.load %m[] : memref<f32>
    memref.alloca_scope.return %1 : f32
  }
  memref.alloca_scope {
    %kept = memref.alloca() : memref<f32>
    "test.use"(%kept, %0) : (memref<f32>, f32) -> ()
  }
  memref.alloca_scope {
    %last = memref.alloca() : memref<i8>
    "test.use"(%last) : (memref<i8>) -> ()
  }
  return
}

// -----

func.func @f(%c: i1, %n: index, %x: f32) {
  scf.if %c {
    memref.alloca_scope {
      %0 = memref.alloca() : memref<f32>
      memref.store %x, %0[] : memref<f32>
      %1 = memref.load %0[] : memref<f32>
      %2 = memref.alloca(%n) : memref<?xf32>
      "test.use"(%1, %2) : (f32, memref<?xf32>) -> ()
    }
  }
  return
}

// -----

func.func @f(%i: index, %j: index, %n: index) {
  scf.for %step = %i to %j step %n {
    memref.alloca_scope {
      %0 = memref.alloca() : memref<f32>
      "test.use"(%0) : (memref<f32>) -> ()
    }
  }
  return
}
