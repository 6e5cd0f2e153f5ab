module {
  func.func @f() {
    %c1_i8 = arith.constant 1 : i8
    %c-1_i8 = arith.constant -1 : i8
    %c127_i8 = arith.constant 127 : i8
    scf.for unsigned %arg0 = %c1_i8 to %c-1_i8 step %c127_i8  : i8 {
      "test.use"(%arg0) : (i8) -> ()
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: f32) {
    %c2 = arith.constant 2 : index
    %0 = "test.next"(%arg0, %arg1) : (index, f32) -> f32
    %1 = arith.addi %arg0, %c2 : index
    scf.for %arg2 = %arg0 to %1 step %c2 {
      "test.use"(%0) : (f32) -> ()
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index) {
    %c0 = arith.constant 0 : index
    scf.for %arg1 = %c0 to %arg0 step %arg0 {
      "test.use"(%arg1) : (index) -> ()
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: f32) {
    %0 = scf.for %arg4 = %arg0 to %arg1 step %arg0 iter_args(%arg5 = %arg3) -> (f32) {
      %1 = "test.next"(%arg2, %arg5, %arg5) : (f32, f32, f32) -> f32
      scf.yield %1 : f32
    }
    "test.use"(%arg2, %0, %0) : (f32, f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: f32) {
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c1 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (f32) {
      scf.yield %arg2 : f32
    }
    "test.use"(%arg2, %0) : (f32, f32) -> ()
    return
  }
}

// -----
module {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg0 = %c0 to %c1 step %c1 {
    %alloca = memref.alloca() : memref<f32>
    "test.use"(%alloca) : (memref<f32>) -> ()
  }
}

// -----
module {
  %c0 = arith.constant 0 : index
  %0 = scf.for %arg0 = %c0 to %c0 step %c0 iter_args(%arg1 = %0) -> (index) {
    "test.work"() : () -> ()
    scf.yield %arg0 : index
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: f32) -> f32 {
    return %arg1 : f32
  }
}

