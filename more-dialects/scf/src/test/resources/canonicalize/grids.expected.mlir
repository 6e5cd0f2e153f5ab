module {
  func.func @f(%arg0: index, %arg1: index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg2, %arg3) = (%c1, %c1) to (%arg0, %arg1) step (%c1, %c2) {
      "test.use"(%c1, %arg2, %arg3) : (index, index, index) -> ()
      scf.reduce 
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index) {
    scf.parallel (%arg2) = (%arg0) to (%arg1) step (%arg0) {
      scf.parallel (%arg3) = (%arg2) to (%arg1) step (%arg0) {
        "test.use"(%arg3) : (index) -> ()
        scf.reduce 
      }
      scf.reduce 
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %0 = arith.addf %arg0, %arg1 : f32
    "test.use"(%0) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    scf.forall (%arg1) in (8) {
      "test.use"(%c0, %arg1) : (index, index) -> ()
    }
    "test.use"(%c3) : (index) -> ()
    scf.forall (%arg1) in (1) {
      "test.use"(%c0) : (index) -> ()
    } {mapping = [#gpu.thread<x>]}
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4xf32>) {
    scf.forall (%arg1) in (4) {
      "test.use"(%arg0) : (tensor<4xf32>) -> ()
    }
    "test.use"(%arg0) : (tensor<4xf32>) -> ()
    return
  }
}

