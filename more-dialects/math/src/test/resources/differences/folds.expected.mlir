module {
  func.func @f() {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 3.1415926535897931 : f64
    "my.use"(%cst, %cst_0) : (f64, f64) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %cst = arith.constant 0x7FC00000 : f32
    "my.use"(%cst) : (f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<4xf32>) {
    %0 = "math.powf"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
    "my.use"(%0) : (tensor<?xf32>) -> ()
    return
  }
}

