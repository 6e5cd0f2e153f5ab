module {
  func.func private @log(i8)
  func.func @f(%arg0: i1, %arg1: i8, %arg2: i8) -> i8 {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg2 : i8)
  ^bb1:  // pred: ^bb0
    call @log(%arg1) : (i8) -> ()
    cf.br ^bb2(%arg1 : i8)
  ^bb2(%0: i8):  // 2 preds: ^bb0, ^bb1
    call @log(%0) : (i8) -> ()
    return %0 : i8
  }
}

