module {
  %cst = arith.constant -0.000000e+00 : f32
  %cst_0 = arith.constant 0.000000e+00 : f32
  %0 = "my.values"() : () -> f32
  %1 = arith.addf %0, %cst_0 : f32
  %2 = arith.subf %0, %cst : f32
  "my.use"(%1, %0, %0, %2, %0, %0) : (f32, f32, f32, f32, f32, f32) -> ()
}

// -----
module {
  %cst = arith.constant 0.000000e+00 : f64
  %0 = "my.values"() : () -> f64
  %1 = arith.mulf %0, %cst : f64
  %2 = arith.mulf %0, %cst fastmath<nnan> : f64
  "my.use"(%1, %2, %cst) : (f64, f64, f64) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (f16, f16)
  %1 = arith.mulf %0#0, %0#1 fastmath<nnan> : f16
  %2 = arith.divf %0#0, %0#1 : f16
  "my.use"(%0#0, %1, %2) : (f16, f16, f16) -> ()
}

// -----
module {
  %cst = arith.constant 0xFF800000 : f32
  %cst_0 = arith.constant 0x7FC00000 : f32
  %0 = "my.values"() : () -> f32
  %1 = arith.maximumf %0, %cst_0 : f32
  %2 = arith.maxnumf %0, %cst : f32
  "my.use"(%0, %0, %1, %0, %0, %2, %0) : (f32, f32, f32, f32, f32, f32, f32) -> ()
}

// -----
module {
  %cst = arith.constant -3.500000e+00 : f8E4M3FN
  %cst_0 = arith.constant 6.500000e+00 : f8E4M3FN
  %cst_1 = arith.constant -7.500000e+00 : f8E4M3FN
  %cst_2 = arith.constant -3.125000e-01 : f8E4M3FN
  %cst_3 = arith.constant 1.500000e+00 : f8E4M3FN
  %cst_4 = arith.constant -5.000000e+00 : f8E4M3FN
  %cst_5 = arith.constant -1.500000e+00 : f8E4M3FN
  "my.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_3, %cst_4, %cst_5) : (f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN) -> ()
}

// -----
module {
  %cst = arith.constant -3.500000e+00 : bf16
  %cst_0 = arith.constant 6.500000e+00 : bf16
  %cst_1 = arith.constant -7.500000e+00 : bf16
  %cst_2 = arith.constant -3.007810e-01 : bf16
  %cst_3 = arith.constant 1.500000e+00 : bf16
  %cst_4 = arith.constant -5.000000e+00 : bf16
  %cst_5 = arith.constant -1.500000e+00 : bf16
  "my.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_3, %cst_4, %cst_5) : (bf16, bf16, bf16, bf16, bf16, bf16, bf16, bf16) -> ()
}

// -----
module {
  %cst = arith.constant -3.500000e+00 : f80
  %cst_0 = arith.constant 6.500000e+00 : f80
  %cst_1 = arith.constant -7.500000e+00 : f80
  %cst_2 = arith.constant -3.000000e-01 : f80
  %cst_3 = arith.constant 1.500000e+00 : f80
  %cst_4 = arith.constant -5.000000e+00 : f80
  %cst_5 = arith.constant -1.500000e+00 : f80
  "my.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_3, %cst_4, %cst_5) : (f80, f80, f80, f80, f80, f80, f80, f80) -> ()
}

// -----
module {
  %cst = arith.constant -3.500000e+00 : f128
  %cst_0 = arith.constant 6.500000e+00 : f128
  %cst_1 = arith.constant -7.500000e+00 : f128
  %cst_2 = arith.constant -3.000000e-01 : f128
  %cst_3 = arith.constant 1.500000e+00 : f128
  %cst_4 = arith.constant -5.000000e+00 : f128
  %cst_5 = arith.constant -1.500000e+00 : f128
  "my.use"(%cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_3, %cst_4, %cst_5) : (f128, f128, f128, f128, f128, f128, f128, f128) -> ()
}

