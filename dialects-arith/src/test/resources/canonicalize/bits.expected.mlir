module {
  %c-1_i128 = arith.constant -1 : i128
  %c0_i128 = arith.constant 0 : i128
  %0 = "my.values"() : () -> i128
  "my.use"(%c0_i128, %0, %0, %0, %0, %0, %0, %c-1_i128) : (i128, i128, i128, i128, i128, i128, i128, i128) -> ()
}

// -----
module {
  %c-1_i16 = arith.constant -1 : i16
  %c0_i16 = arith.constant 0 : i16
  %0 = "my.values"() : () -> i16
  "my.use"(%0, %0, %c0_i16, %c0_i16, %c-1_i16) : (i16, i16, i16, i16, i16) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (i16, i16)
  %1 = arith.andi %0#0, %0#1 : i16
  "my.use"(%1, %1, %0#0, %0#1) : (i16, i16, i16, i16) -> ()
}

// -----
module {
  %c-100_i8 = arith.constant -100 : i8
  %c8_i8 = arith.constant 8 : i8
  %c0_i8 = arith.constant 0 : i8
  %c-1_i8 = arith.constant -1 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.shli %c-100_i8, %c8_i8 : i8
  %1 = arith.shrsi %c-100_i8, %c8_i8 : i8
  %2 = arith.shrui %c-100_i8, %c8_i8 : i8
  "my.use"(%c0_i8, %c-1_i8, %c1_i8, %0, %1, %2) : (i8, i8, i8, i8, i8, i8) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (i8, i8)
  %1 = arith.extsi %0#0 : i8 to i32
  %2 = arith.extui %0#1 : i8 to i32
  %3 = arith.andi %0#0, %0#1 : i8
  %4 = arith.extsi %3 : i8 to i32
  %5 = arith.ori %0#0, %0#1 : i8
  %6 = arith.extui %5 : i8 to i32
  %7 = arith.xori %0#0, %0#1 : i8
  %8 = arith.extsi %7 : i8 to i32
  %9 = arith.andi %1, %2 : i32
  "my.use"(%4, %6, %8, %9) : (i32, i32, i32, i32) -> ()
}

// -----
module {
  %c-1_i8 = arith.constant -1 : i8
  %c0_i8 = arith.constant 0 : i8
  %c127_i8 = arith.constant 127 : i8
  %c-128_i8 = arith.constant -128 : i8
  %0 = "my.values"() : () -> i8
  "my.use"(%0, %c-128_i8, %c127_i8, %0, %0, %c0_i8, %c-1_i8, %0, %0) : (i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
}

