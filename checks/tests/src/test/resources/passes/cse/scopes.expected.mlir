module {
  func.func @equivalence(%arg0: i32, %arg1: i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.addi %arg0, %arg1 overflow<nsw> : i32
    %2 = arith.subi %arg0, %arg1 : i32
    %3 = arith.subi %arg1, %arg0 : i32
    %4 = arith.trunci %arg0 : i32 to i8
    %5 = arith.trunci %arg0 : i32 to i16
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -0.000000e+00 : f32
    "x.use"(%0, %0, %1, %2, %3, %4, %5, %cst, %cst_0) : (i32, i32, i32, i32, i32, i8, i16, f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @dominance(%arg0: i1, %arg1: i32) -> i32 {
    %0 = arith.muli %arg1, %arg1 : i32
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.addi %0, %0 : i32
    cf.br ^bb3(%1 : i32)
  ^bb2:  // pred: ^bb0
    %2 = arith.addi %0, %0 : i32
    cf.br ^bb3(%2 : i32)
  ^bb3(%3: i32):  // 2 preds: ^bb1, ^bb2
    %4 = arith.addi %0, %0 : i32
    %5 = arith.subi %4, %3 : i32
    return %5 : i32
  }
}

// -----
module {
  func.func @regions(%arg0: i1) {
    %c1_i32 = arith.constant 1 : i32
    scf.if %arg0 {
      %c2_i32_0 = arith.constant 2 : i32
      "x.use"(%c1_i32, %c2_i32_0) : (i32, i32) -> ()
    }
    "x.unknown"() ({
      %c1_i32_0 = arith.constant 1 : i32
      "x.use"(%c1_i32_0) : (i32) -> ()
    }) : () -> ()
    %c2_i32 = arith.constant 2 : i32
    "x.use"(%c1_i32, %c2_i32) : (i32, i32) -> ()
    return
  }
}

// -----
module {
  func.func @equal_regions(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
    %0 = scf.if %arg0 -> (i32) {
      scf.yield %arg1 : i32
    } else {
      scf.yield %arg2 : i32
    }
    %1 = scf.if %arg0 -> (i32) {
      scf.yield %arg2 : i32
    } else {
      scf.yield %arg1 : i32
    }
    return %0, %0, %1 : i32, i32, i32
  }
}

