module {
  func.func @f(%arg0: f32, %arg1: f32) {
    "test.use"(%arg1) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: f32) {
    %0 = scf.index_switch %arg0 -> f32 
    case 1 {
      scf.yield %arg1 : f32
    }
    default {
      scf.yield %arg2 : f32
    }
    "test.use"(%arg1, %0) : (f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: index, %arg3: f32, %arg4: f32) {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg4 : f32)
  ^bb1:  // pred: ^bb0
    "test.work"() : () -> ()
    cf.br ^bb2(%arg3 : f32)
  ^bb2(%0: f32):  // 2 preds: ^bb0, ^bb1
    scf.for %arg5 = %arg1 to %arg2 step %arg1 {
      "test.use"(%0) : (f32) -> ()
      scf.execute_region {
        cf.br ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb1
        %1 = "test.more"() : () -> i1
        cf.cond_br %1, ^bb1, ^bb2
      ^bb2:  // pred: ^bb1
        scf.yield
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32) {
    scf.execute_region no_inline {
      "test.work"() : () -> ()
      scf.yield
    }
    %0 = scf.execute_region -> f32 {
      "test.leave"(%arg0) : (f32) -> ()
    }
    return
  }
}

