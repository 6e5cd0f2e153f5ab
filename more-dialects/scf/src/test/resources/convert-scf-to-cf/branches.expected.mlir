module {
  func.func @f(%arg0: i1, %arg1: i1, %arg2: f32, %arg3: f32) {
    cf.cond_br %arg0, ^bb1, ^bb4
  ^bb1:  // pred: ^bb0
    cf.cond_br %arg1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    "test.work"() : () -> ()
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    cf.br ^bb5(%arg2 : f32)
  ^bb4:  // pred: ^bb0
    cf.br ^bb5(%arg3 : f32)
  ^bb5(%0: f32):  // 2 preds: ^bb3, ^bb4
    "test.use"(%0) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: f32) {
    %0 = arith.index_cast %arg0 : index to i64
    cf.switch %0 : i64, [
      default: ^bb2,
      4294967296: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : f32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg2 : f32)
  ^bb3(%1: f32):  // 2 preds: ^bb1, ^bb2
    "test.use"(%1) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: f32) {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    cf.cond_br %arg0, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    cf.br ^bb4(%arg1 : f32)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%arg2 : f32)
  ^bb4(%0: f32):  // 2 preds: ^bb2, ^bb3
    "test.use"(%0) : (f32) -> ()
    return
  }
}

// -----
