module {
  %c-99_i8 = arith.constant -99 : i8
  %c-56_i8 = arith.constant -56 : i8
  %0 = "my.values"() : () -> i8
  %1 = arith.addi %0, %c-56_i8 : i8
  %2 = arith.addi %0, %c-99_i8 : i8
  "my.use"(%1, %2) : (i8, i8) -> ()
}

// -----
module {
  %c-128_i8 = arith.constant -128 : i8
  %0 = "my.values"() : () -> i8
  %1 = arith.muli %0, %c-128_i8 : i8
  "my.use"(%1) : (i8) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (index, i128)
  %1 = arith.index_cast %0#0 : index to i16
  %2 = arith.index_cast %1 : i16 to index
  %3 = arith.index_castui %0#0 : index to i32
  %4 = arith.index_castui %3 : i32 to index
  %5 = arith.index_cast %0#1 : i128 to index
  %6 = arith.index_cast %5 : index to i128
  "my.use"(%2, %4, %6) : (index, index, i128) -> ()
}

// -----
module {
  %0 = "my.values"() : () -> i32
  %1 = arith.trunci %0 : i32 to i8
  "my.use"(%1) : (i8) -> ()
}

// -----
module {
  %0 = "my.values"() : () -> i64
  %1 = arith.sitofp %0 : i64 to f64
  %2 = arith.truncf %1 : f64 to f32
  "my.use"(%2) : (f32) -> ()
}

// -----
module {
  %cst = arith.constant 1.000000e+00 : f8E4M3FN
  %0 = "my.values"() : () -> i16
  %1 = arith.uitofp %0 : i16 to f8E4M3FN
  %2 = arith.cmpf ogt, %1, %cst : f8E4M3FN
  "my.use"(%2) : (i1) -> ()
}

// -----
module {
  %0 = "my.values"() : () -> tensor<?xi32>
  %1 = arith.xori %0, %0 : tensor<?xi32>
  %2 = arith.cmpi eq, %0, %0 : tensor<?xi32>
  "my.use"(%1, %2) : (tensor<?xi32>, tensor<?xi1>) -> ()
}

// -----
module {
  %cst = arith.constant dense<[9, 1]> : vector<2xi8>
  %0 = arith.shli %cst, %cst : vector<2xi8>
  "my.use"(%0) : (vector<2xi8>) -> ()
}

// -----
module {
  %cst = arith.constant 0.000000e+00 : f4E2M1FN
  %cst_0 = arith.constant 0x7FC00000 : f32
  %0 = arith.divf %cst, %cst : f4E2M1FN
  %1 = arith.truncf %cst_0 : f32 to f4E2M1FN
  "my.use"(%0, %1) : (f4E2M1FN, f4E2M1FN) -> ()
}

// -----
module {
  %cst = arith.constant sparse<1, 5> : tensor<100000xi32>
  %0 = arith.addi %cst, %cst : tensor<100000xi32>
  "my.use"(%0) : (tensor<100000xi32>) -> ()
}

// -----
module {
  %false = arith.constant false
  %c0_i8 = arith.constant 0 : i8
  %c0_i0 = arith.constant 0 : i0
  %0 = "my.values"() : () -> i0
  %1 = arith.divsi %c0_i0, %c0_i0 : i0
  "my.use"(%c0_i0, %1, %c0_i8, %false, %c0_i0) : (i0, i0, i8, i1, i0) -> ()
}

// -----
module {
  %c2_i32 = arith.constant 2 : i32
  %0 = arith.addi %0, %c2_i32 : i32
  %1 = arith.negf %1 : f32
  "my.use"(%0, %1) : (i32, f32) -> ()
}

// -----
