module {
  "test.function"() ({
  ^bb0(%arg0: i1):
    %false = arith.constant false
    cf.assert %false, "fails"
    cf.assert %arg0, "unknown"
    "test.end"() : () -> ()
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: f32, %arg1: f32):
    "test.use"(%arg1) : (f32) -> ()
    "test.end"() : () -> ()
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: i1, %arg1: f32, %arg2: f32):
    "test.fork"(%arg1, %arg2)[^bb1, ^bb2] : (f32, f32) -> ()
  ^bb1:  // pred: ^bb0
    cf.cond_br %arg0 weights([3, 1]), ^bb3(%arg2, %arg1 : f32, f32), ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %0 = "test.make"() : () -> f32
    cf.br ^bb3(%arg1, %0 : f32, f32)
  ^bb3(%1: f32, %2: f32):  // 2 preds: ^bb1, ^bb2
    "test.end"(%1, %2) : (f32, f32) -> ()
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: i1, %arg1: f32, %arg2: f32):
    cf.cond_br %arg0, ^bb2(%arg1 : f32), ^bb1
  ^bb1:  // pred: ^bb0
    "test.work"() : () -> ()
    cf.br ^bb2(%arg2 : f32)
  ^bb2(%0: f32):  // 2 preds: ^bb0, ^bb1
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb3
    "test.use"(%0) : (f32) -> ()
    cf.br ^bb3
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: i1):
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // 2 preds: ^bb0, ^bb2
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: i1, %arg1: i8, %arg2: f32, %arg3: f32):
    %0 = arith.select %arg0, %arg2, %arg3 : f32
    "test.end"(%0, %arg1) : (f32, i8) -> ()
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: i1):
    %true = arith.constant true
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    "test.use"(%true) : (i1) -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    "test.end"(%arg0) : (i1) -> ()
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: i32):
    "test.end"() : () -> ()
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
    %0 = "test.first"() : () -> i32
    %1 = "test.second"(%0) : (i32) -> i32
    "test.end"(%1) : (i32) -> ()
  }) : () -> ()
}

