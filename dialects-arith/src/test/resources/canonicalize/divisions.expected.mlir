module {
  %c0_i32 = arith.constant 0 : i32
  %0 = "my.values"() : () -> i32
  "my.use"(%0, %0, %0, %0, %0, %c0_i32, %c0_i32) : (i32, i32, i32, i32, i32, i32, i32) -> ()
}

// -----
module {
  %c-3_i8 = arith.constant -3 : i8
  %c124_i8 = arith.constant 124 : i8
  %c125_i8 = arith.constant 125 : i8
  %c-4_i8 = arith.constant -4 : i8
  %c-1_i8 = arith.constant -1 : i8
  %c1_i8 = arith.constant 1 : i8
  "my.use"(%c-3_i8, %c124_i8, %c-3_i8, %c125_i8, %c-4_i8, %c-1_i8, %c1_i8) : (i8, i8, i8, i8, i8, i8, i8) -> ()
}

// -----
module {
  %c7_i8 = arith.constant 7 : i8
  %c0_i8 = arith.constant 0 : i8
  %0 = arith.divsi %c7_i8, %c0_i8 : i8
  %1 = arith.divui %c7_i8, %c0_i8 : i8
  %2 = arith.ceildivsi %c7_i8, %c0_i8 : i8
  %3 = arith.ceildivui %c7_i8, %c0_i8 : i8
  %4 = arith.floordivsi %c7_i8, %c0_i8 : i8
  %5 = arith.remsi %c7_i8, %c0_i8 : i8
  %6 = arith.remui %c7_i8, %c0_i8 : i8
  "my.use"(%0, %1, %2, %3, %4, %5, %6) : (i8, i8, i8, i8, i8, i8, i8) -> ()
}

// -----
module {
  %c0_i8 = arith.constant 0 : i8
  %c-128_i8 = arith.constant -128 : i8
  %c-1_i8 = arith.constant -1 : i8
  %c2_i8 = arith.constant 2 : i8
  %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
  %1 = arith.ceildivsi %c-128_i8, %c-1_i8 : i8
  %2 = arith.floordivsi %c-128_i8, %c-1_i8 : i8
  %3 = arith.ceildivsi %c-128_i8, %c2_i8 : i8
  "my.use"(%0, %1, %2, %c0_i8, %3) : (i8, i8, i8, i8, i8) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (i32, i32)
  %1 = arith.muli %0#0, %0#1 overflow<nsw> : i32
  %2 = arith.muli %0#0, %0#1 overflow<nuw> : i32
  %3 = arith.divui %1, %0#1 : i32
  %4 = arith.divsi %2, %0#1 : i32
  "my.use"(%0#0, %0#0, %0#1, %3, %4) : (i32, i32, i32, i32, i32) -> ()
}

