module {
  func.func @f(%arg0: f32, %arg1: f32) {
    %true = arith.constant true
    %0 = scf.while (%arg2 = %arg1) : (f32) -> f32 {
      %1:2 = "test.next"(%arg0, %arg2) : (f32, f32) -> (i1, f32)
      scf.condition(%1#0) %1#1 : f32
    } do {
    ^bb0(%arg2: f32):
      "test.use"(%arg2, %true) : (f32, i1) -> ()
      scf.yield %arg2 : f32
    }
    "test.use"(%arg0, %0) : (f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i8) {
    %false = arith.constant false
    %true = arith.constant true
    %0 = scf.while : () -> i8 {
      %1 = "test.make"() : () -> i8
      %2 = arith.cmpi slt, %1, %arg0 : i8
      scf.condition(%2) %1 : i8
    } do {
    ^bb0(%arg1: i8):
      %1 = arith.cmpi ult, %arg1, %arg0 : i8
      "test.use"(%true, %false, %1) : (i1, i1, i1) -> ()
      scf.yield
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32) {
    %0 = scf.while : () -> f32 {
      %1:2 = "test.next"() : () -> (i1, f32)
      scf.condition(%1#0) %1#1 : f32
    } do {
    ^bb0(%arg1: f32):
      %1 = "test.step"(%arg1) : (f32) -> f32
      "test.use"(%1, %1, %1) : (f32, f32, f32) -> ()
      scf.yield
    }
    "test.use"(%arg0) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32) {
    scf.while (%arg1 = %arg0, %arg2 = %arg0) : (f32, f32) -> () {
      %0 = "test.more"(%arg1, %arg1, %arg2) : (f32, f32, f32) -> i1
      scf.condition(%0)
    } do {
      %0:2 = "test.step"() : () -> (f32, f32)
      scf.yield %0#0, %0#1 : f32, f32
    }
    return
  }
}

