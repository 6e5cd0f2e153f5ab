module {
  func.func @f() {
    %cst = arith.constant 7.3890562 : f32
    %cst_0 = arith.constant 4.000000e+00 : f32
    %cst_1 = arith.constant dense<[2.000000e+00, -2.000000e+00]> : vector<2xf64>
    %cst_2 = arith.constant dense<[2.000000e+00, 5.000000e-01]> : vector<2xf64>
    "my.use"(%cst, %cst_0, %cst_1, %cst_2) : (f32, f32, vector<2xf64>, vector<2xf64>) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %cst = arith.constant -1.000000e+00 : f16
    %cst_0 = arith.constant -3.000000e+00 : f16
    %cst_1 = arith.constant -2.000000e+00 : f16
    %cst_2 = arith.constant 2.500000e+00 : f16
    %cst_3 = arith.constant -2.500000e+00 : f16
    %0 = math.exp %cst_3 : f16
    %1 = math.round %cst_3 : f16
    "my.use"(%0, %1, %cst_2, %cst_1, %cst_0, %cst_1, %cst) : (f16, f16, f16, f16, f16, f16, f16) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %cst = arith.constant -2.000000e+00 : f32
    %0 = math.log %cst : f32
    %1 = math.log2 %cst : f32
    %2 = math.log10 %cst : f32
    %3 = math.log1p %cst : f32
    %4 = math.sqrt %cst : f32
    "my.use"(%0, %1, %2, %3, %4) : (f32, f32, f32, f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %cst = arith.constant 8.000000e+00 : f32
    %c2_i32 = arith.constant 2 : i32
    %0 = math.cbrt %cst : f32
    %1 = math.rsqrt %cst : f32
    %2 = math.fma %cst, %cst, %cst : f32
    %3 = math.clampf %cst to [%cst, %cst] : f32
    %4 = math.fpowi %cst, %c2_i32 : f32, i32
    "my.use"(%0, %1, %2, %3, %4) : (f32, f32, f32, f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %false = arith.constant false
    %true = arith.constant true
    %cst = arith.constant dense<true> : vector<2xi1>
    %cst_0 = arith.constant dense<false> : vector<2xi1>
    "my.use"(%false, %true, %cst, %cst_0) : (i1, i1, vector<2xi1>, vector<2xi1>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32) {
    %0 = ub.poison : f32
    "my.use"(%0, %0) : (f32, f32) -> ()
    return
  }
}

