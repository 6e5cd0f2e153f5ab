module {
  %c-2_i128 = arith.constant -2 : i128
  %c254_i128 = arith.constant 254 : i128
  %c-2 = arith.constant -2 : index
  %c254 = arith.constant 254 : index
  %c1_i32 = arith.constant 1 : i32
  %cst = arith.constant -2.000000e+00 : f16
  %cst_0 = arith.constant 2.540000e+02 : f16
  %cst_1 = arith.constant -4.480000e+02 : f8E4M3FN
  "my.use"(%c-2_i128, %c254_i128, %c-2, %c254, %c1_i32, %cst, %cst_0, %cst_1) : (i128, i128, index, index, i32, f16, f16, f8E4M3FN) -> ()
}

// -----
module {
  %c-56_i8 = arith.constant -56 : i8
  %c0_i8 = arith.constant 0 : i8
  %cst = arith.constant 0.100000000000000005551115123125782702 : f128
  %cst_0 = arith.constant 1.000000e-01 : f64
  %cst_1 = arith.constant 2.000000e+02 : f64
  %cst_2 = arith.constant -5.000000e-01 : f16
  %0 = arith.truncf %cst_0 : f64 to f32
  %1 = arith.fptosi %cst_1 : f64 to i8
  "my.use"(%cst_2, %0, %cst, %c0_i8, %c-56_i8, %1) : (f16, f32, f128, i8, i8, i8) -> ()
}

// -----
module {
  %0 = "my.values"() : () -> i8
  %1 = arith.extsi %0 : i8 to i16
  %2 = arith.extsi %0 : i8 to i32
  %3 = arith.extui %0 : i8 to i32
  %4 = arith.extui %0 : i8 to i64
  %5 = arith.extui %1 : i16 to i32
  "my.use"(%2, %3, %4, %5) : (i32, i32, i64, i32) -> ()
}

// -----
module {
  %0 = "my.values"() : () -> i16
  %1 = arith.extsi %0 : i16 to i32
  %2 = arith.trunci %0 : i16 to i4
  %3 = arith.trunci %0 overflow<nsw> : i16 to i2
  "my.use"(%1, %0, %2, %3) : (i32, i16, i4, i2) -> ()
}

// -----
module {
  %c17_i32 = arith.constant 17 : i32
  %c16_i32 = arith.constant 16 : i32
  %0 = "my.values"() : () -> i32
  %1 = arith.shrsi %0, %c17_i32 : i32
  %2 = arith.shrui %0, %c16_i32 : i32
  %3 = arith.trunci %2 : i32 to i16
  %4 = arith.trunci %1 : i32 to i16
  "my.use"(%3, %4) : (i16, i16) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (i32, index)
  %1 = arith.extsi %0#0 : i32 to i64
  %2 = arith.index_cast %0#0 : i32 to index
  %3 = arith.index_castui %1 : i64 to index
  "my.use"(%0#0, %0#1, %2, %3) : (i32, index, index, index) -> ()
}

// -----
module {
  %0 = "my.values"() : () -> f16
  %1 = arith.bitcast %0 : f16 to bf16
  "my.use"(%0, %1, %0) : (f16, bf16, f16) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (f32, i16)
  %1 = arith.truncf %0#0 : f32 to f16
  %2 = arith.sitofp %0#1 : i16 to f16
  "my.use"(%0#0, %1, %2) : (f32, f16, f16) -> ()
}

// -----
module {
  %0 = "my.values"() : () -> f64
  %1 = arith.truncf %0 fastmath<contract> : f64 to f32
  %2 = arith.extf %1 : f32 to f64
  "my.use"(%0, %2) : (f64, f64) -> ()
}

