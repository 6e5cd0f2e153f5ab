module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32) {
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%arg0, %arg2 : index, f32)
  ^bb1(%0: index, %1: f32):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %arg1 : index
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = "test.next"(%0, %1) : (index, f32) -> f32
    %4 = arith.addi %0, %c1 : index
    cf.br ^bb1(%4, %3 : index, f32) {hint = #llvm.loop_annotation<mustProgress = true>}
  ^bb3:  // pred: ^bb1
    "test.use"(%1) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i8, %arg1: f32) {
    %c0_i8 = arith.constant 0 : i8
    %c100_i8 = arith.constant 100 : i8
    cf.br ^bb1(%c0_i8, %arg1 : i8, f32)
  ^bb1(%0: i8, %1: f32):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi ult, %0, %arg0 : i8
    cf.cond_br %2, ^bb2, ^bb3(%1 : f32)
  ^bb2:  // pred: ^bb1
    %3 = "test.next"(%0, %1) : (i8, f32) -> f32
    %4 = arith.addi %0, %c100_i8 : i8
    %5 = arith.subi %arg0, %0 : i8
    %6 = arith.cmpi ugt, %5, %c100_i8 : i8
    cf.cond_br %6, ^bb1(%4, %3 : i8, f32), ^bb3(%3 : f32)
  ^bb3(%7: f32):  // 2 preds: ^bb1, ^bb2
    "test.use"(%7) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: i1, %arg2: f32) {
    cf.br ^bb1(%arg2 : f32)
  ^bb1(%0: f32):  // 2 preds: ^bb0, ^bb2
    cf.cond_br %arg0, ^bb2(%0 : f32), ^bb3
  ^bb2(%1: f32):  // pred: ^bb1
    %2 = "test.make"() : () -> f32
    cf.br ^bb1(%2 : f32)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%0 : f32)
  ^bb4(%3: f32):  // 2 preds: ^bb3, ^bb4
    %4 = "test.next"(%3) : (f32) -> f32
    cf.cond_br %arg1, ^bb4(%4 : f32), ^bb5
  ^bb5:  // pred: ^bb4
    "test.use"(%4) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32) {
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%arg0, %arg2 : index, f32)
  ^bb1(%0: index, %1: f32):  // 2 preds: ^bb0, ^bb5
    %2 = arith.cmpi slt, %0, %arg1 : index
    cf.cond_br %2, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%arg0, %1 : index, f32)
  ^bb3(%3: index, %4: f32):  // 2 preds: ^bb2, ^bb4
    %5 = arith.cmpi slt, %3, %arg1 : index
    cf.cond_br %5, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %6 = "test.at"(%0, %3) : (index, index) -> f32
    %7 = arith.addf %4, %6 : f32
    %8 = arith.addi %3, %c1 : index
    cf.br ^bb3(%8, %7 : index, f32)
  ^bb5:  // pred: ^bb3
    %9 = arith.addi %0, %c1 : index
    cf.br ^bb1(%9, %4 : index, f32)
  ^bb6:  // pred: ^bb1
    "test.use"(%1) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index) {
    %c16 = arith.constant 16 : index
    %c4 = arith.constant 4 : index
    cf.br ^bb1(%arg0 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %c16 : index
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    "test.use"(%0) : (index) -> ()
    %2 = arith.addi %0, %c4 : index
    cf.br ^bb1(%2 : index)
  ^bb3:  // pred: ^bb1
    "test.work"() : () -> ()
    return
  }
}

// -----
