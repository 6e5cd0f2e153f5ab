module {
  func.func @f(%arg0: f32) {
    %0 = "test.make"() : () -> f32
    "test.use"(%0) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1) {
    %true = arith.constant true
    scf.if %arg0 {
      "test.use"(%true) : (i1) -> ()
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: f32) {
    %0 = arith.select %arg0, %arg1, %arg2 : f32
    %1 = scf.if %arg0 -> (f32) {
      %2 = "test.make"() : () -> f32
      scf.yield %2 : f32
    } else {
      scf.yield %arg2 : f32
    }
    "test.use"(%arg1, %0, %1) : (f32, f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: f32) {
    %0 = scf.if %arg0 -> (f32) {
      %1 = "test.make"() : () -> f32
      scf.yield %1 : f32
    } else {
      "test.use"(%arg1) : (f32) -> ()
      scf.yield %arg1 : f32
    }
    "test.use"(%0) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: i1, %arg2: f32) {
    %false = arith.constant false
    %0 = arith.select %arg0, %arg1, %false : i1
    %1 = scf.if %0 -> (f32) {
      %2 = "test.make"() : () -> f32
      scf.yield %2 : f32
    } else {
      scf.yield %arg2 : f32
    }
    "test.use"(%1) : (f32) -> ()
    return
  }
}

