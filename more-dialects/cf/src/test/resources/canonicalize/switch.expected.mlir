module {
  "test.function"() ({
  ^bb0(%arg0: f32, %arg1: f32):
    "test.end"(%arg1) : (f32) -> ()
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: i8):
    cf.switch %arg0 : i8, [
      default: ^bb1,
      2: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    "test.usual"() : () -> ()
  ^bb2:  // pred: ^bb0
    "test.rare"() : () -> ()
  }) : () -> ()
}

// -----
module {
  "test.function"() ({
  ^bb0(%arg0: i8):
    cf.switch %arg0 : i8, [
      default: ^bb2,
      1: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    "test.one"() : () -> ()
    "test.rare"() : () -> ()
  ^bb2:  // pred: ^bb0
    "test.usual"() : () -> ()
  }) : () -> ()
}

