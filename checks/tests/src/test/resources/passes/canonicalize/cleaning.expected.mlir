module {
  func.func @dead_code(%arg0: i32, %arg1: i1, %arg2: memref<i32>) {
    %0 = "x.unknown"() : () -> i32
    scf.if %arg1 {
      memref.store %arg0, %arg2[] : memref<i32>
    }
    return
  }
}

// -----
module {
  func.func @unreachable(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
}

// -----
module {
  func.func @dead_arguments(%arg0: i32, %arg1: i32) -> i32 {
    cf.br ^bb1(%arg0 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    %1 = arith.muli %0, %0 : i32
    %2 = "x.more"() : () -> i1
    cf.cond_br %2, ^bb1(%1 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    return %1 : i32
  }
}

// -----
module {
  func.func @unknown_branch(%arg0: i32) {
    "x.branch"(%arg0)[^bb1] : (i32) -> ()
  ^bb1(%0: i32):  // pred: ^bb0
    return
  }
}

// -----
module {
  func.func @constants(%arg0: i1, %arg1: i32) {
    %c7_i32 = arith.constant 7 : i32
    scf.if %arg0 {
      %0 = arith.muli %arg1, %c7_i32 : i32
      "x.use"(%0) : (i32) -> ()
    }
    "x.unknown"(%c7_i32) ({
      %c7_i32_0 = arith.constant 7 : i32
      "x.use"(%c7_i32_0) : (i32) -> ()
    }) : (i32) -> ()
    return
  }
}

// -----
module {
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.addi %0, %c0_i32 : i32
  "x.use"(%0) : (i32) -> ()
}

// -----
module {
  func.func @loop_never_entered(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
}

// -----
module {
  func.func @switch(%arg0: i32, %arg1: i32) {
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg0 : i32),
      1: ^bb2(%arg1 : i32),
      2: ^bb1(%arg1 : i32),
      3: ^bb2(%arg0 : i32)
    ]
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
    "x.first"(%0) : (i32) -> ()
    return
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb0
    "x.second"(%1) : (i32) -> ()
    return
  }
}

