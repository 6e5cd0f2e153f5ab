module {
  %false = arith.constant false
  %true = arith.constant true
  %c3_i32 = arith.constant 3 : i32
  %0 = "my.values"() : () -> i32
  %1 = arith.cmpi sgt, %0, %c3_i32 : i32
  %2 = arith.cmpi ule, %0, %c3_i32 : i32
  "my.use"(%true, %false, %1, %2) : (i1, i1, i1, i1) -> ()
}

// -----
module {
  %0 = "my.values"() : () -> i1
  "my.use"(%0, %0, %0) : (i1, i1, i1) -> ()
}

// -----
module {
  %0:2 = "my.values"() : () -> (i8, i8)
  %1 = arith.cmpi eq, %0#0, %0#1 : i8
  %2 = arith.cmpi uge, %0#0, %0#1 : i8
  "my.use"(%1, %2) : (i1, i1) -> ()
}

// -----
module {
  %true = arith.constant true
  %false = arith.constant false
  %0 = "my.values"() : () -> f32
  %1 = arith.cmpf oeq, %0, %0 : f32
  "my.use"(%false, %true, %1) : (i1, i1, i1) -> ()
}

// -----
module {
  %true = arith.constant true
  %false = arith.constant false
  %c-4_i8 = arith.constant -4 : i8
  %c4_i8 = arith.constant 4 : i8
  %0 = "my.values"() : () -> i8
  %1 = arith.cmpi sge, %0, %c4_i8 : i8
  %2 = arith.cmpi slt, %0, %c-4_i8 : i8
  "my.use"(%1, %2, %false, %true) : (i1, i1, i1, i1) -> ()
}

// -----
module {
  %cst = arith.constant 9.99999995E+11 : f32
  %0 = "my.values"() : () -> i64
  %1 = arith.uitofp %0 : i64 to f32
  %2 = arith.cmpf oeq, %1, %cst : f32
  "my.use"(%2) : (i1) -> ()
}

// -----
module {
  %0:3 = "my.values"() : () -> (i1, i32, i32)
  "my.use"(%0#1, %0#1, %0#2, %0#1) : (i32, i32, i32, i32) -> ()
}

// -----
module {
  %0:4 = "my.values"() : () -> (i1, f32, f32, f32)
  %1 = arith.select %0#0, %0#2, %0#1 : f32
  %2 = arith.select %0#0, %0#1, %0#3 : f32
  %3 = arith.select %0#0, %0#3, %0#2 : f32
  "my.use"(%1, %2, %3) : (f32, f32, f32) -> ()
}

// -----
module {
  %true = arith.constant true
  %0 = "my.values"() : () -> i1
  %1 = arith.xori %0, %true : i1
  %2 = arith.extui %0 : i1 to i32
  %3 = arith.xori %0, %true : i1
  %4 = arith.extui %3 : i1 to i32
  "my.use"(%0, %1, %2, %4) : (i1, i1, i32, i32) -> ()
}

