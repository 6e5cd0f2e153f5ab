module {
  func.func @f(%arg0: i8, %arg1: f32) {
    %0 = ub.poison : i8
    %1 = ub.poison : f32
    "my.use"(%0, %0, %1, %1) : (i8, i8, f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %0 = ub.poison : tensor<?xf32>
    "my.use"(%0) : (tensor<?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %c0_i8 = arith.constant 0 : i8
    "my.use"(%c0_i8) : (i8) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: i8, %arg2: i8) {
    "my.use"(%arg1, %arg2) : (i8, i8) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i8) {
    %0 = ub.poison : i8
    %c1_i8 = arith.constant 1 : i8
    %1 = arith.shli %0, %arg0 : i8
    %2 = arith.shrui %c1_i8, %0 : i8
    %3 = arith.cmpi slt, %c1_i8, %0 : i8
    "my.use"(%1, %2, %3) : (i8, i8, i1) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %0 = ub.poison : i8
    "my.use"(%0, %0) : (i8, i8) -> ()
    return
  }
}

