module {
  %c0_i32 = arith.constant 0 : i32
  %0 = "my.values"() : () -> i32
  "my.use"(%0, %0, %0, %c0_i32, %c0_i32) : (i32, i32, i32, i32, i32) -> ()
}

// -----
module {
  %c0_i32 = arith.constant 0 : i32
  %0:2 = "my.values"() : () -> (i32, i32)
  %1 = arith.subi %c0_i32, %0#1 : i32
  "my.use"(%0#0, %0#0, %0#0, %0#1, %1) : (i32, i32, i32, i32, i32) -> ()
}

// -----
module {
  %c12 = arith.constant 12 : index
  %c-12 = arith.constant -12 : index
  %c22 = arith.constant 22 : index
  %0 = "my.values"() : () -> index
  %1 = arith.addi %0, %c22 : index
  %2 = arith.addi %0, %c-12 : index
  %3 = arith.subi %c12, %0 : index
  "my.use"(%1, %2, %3) : (index, index, index) -> ()
}

// -----
module {
  %c22 = arith.constant 22 : index
  %c12 = arith.constant 12 : index
  %0 = "my.values"() : () -> index
  %1 = arith.addi %0, %c12 : index
  %2 = arith.subi %0, %c22 : index
  %3 = arith.subi %c22, %0 : index
  "my.use"(%1, %2, %3) : (index, index, index) -> ()
}

// -----
module {
  %c12 = arith.constant 12 : index
  %c-12 = arith.constant -12 : index
  %c22 = arith.constant 22 : index
  %0 = "my.values"() : () -> index
  %1 = arith.subi %c22, %0 : index
  %2 = arith.subi %c-12, %0 : index
  %3 = arith.addi %0, %c12 : index
  "my.use"(%1, %2, %3) : (index, index, index) -> ()
}

// -----
module {
  %c15_i8 = arith.constant 15 : i8
  %c10_i8 = arith.constant 10 : i8
  %c8_i8 = arith.constant 8 : i8
  %0 = "my.values"() : () -> i8
  %1 = arith.addi %0, %c8_i8 overflow<nsw> : i8
  %2 = arith.addi %0, %c10_i8 : i8
  %3 = arith.muli %0, %c15_i8 overflow<nuw> : i8
  "my.use"(%1, %2, %3) : (i8, i8, i8) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (i64, i64)
  %1 = arith.subi %0#0, %0#1 : i64
  %2 = arith.subi %0#0, %0#1 : i64
  "my.use"(%1, %2) : (i64, i64) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (i8, i8)
  %1 = arith.addi %0#0, %0#1 : i8
  %2 = arith.muli %0#0, %0#1 : i8
  %3 = arith.muli %0#0, %0#0 : i8
  "my.use"(%1, %2, %3) : (i8, i8, i8) -> ()
}

// -----
module {
  %false = arith.constant false
  %c0_i8 = arith.constant 0 : i8
  %0 = "my.values"() : () -> i8
  %1 = arith.cmpi slt, %0, %c0_i8 : i8
  %2 = arith.extsi %1 : i1 to i8
  "my.use"(%0, %false, %c0_i8, %c0_i8, %0, %c0_i8, %0, %2) : (i8, i1, i8, i8, i8, i8, i8, i8) -> ()
}

