// An integer is compared with itself, and a constant moves to the right.
%x = "my.values"() : () -> i32
%k = arith.constant 3 : i32
%0 = arith.cmpi sle, %x, %x : i32
%1 = arith.cmpi ult, %x, %x : i32
%2 = arith.cmpi slt, %k, %x : i32
%3 = arith.cmpi uge, %k, %x : i32
"my.use"(%0, %1, %2, %3) : (i1, i1, i1, i1) -> ()

// -----

// Asking whether a condition holds is the condition.
%c = "my.values"() : () -> i1
%yes = arith.constant true
%no = arith.constant false
%zero = arith.constant 0 : i32
%w = arith.extui %c : i1 to i32
%0 = arith.cmpi eq, %c, %yes : i1
%1 = arith.cmpi ne, %c, %no : i1
%2 = arith.cmpi ne, %w, %zero : i32
"my.use"(%0, %1, %2) : (i1, i1, i1) -> ()

// -----

// Equality is tested before widening, and a negated comparison is its opposite.
%x, %y = "my.values"() : () -> (i8, i8)
%yes = arith.constant true
%a = arith.extsi %x : i8 to i32
%b = arith.extsi %y : i8 to i32
%0 = arith.cmpi eq, %a, %b : i32
%less = arith.cmpi ult, %x, %y : i8
%1 = arith.xori %less, %yes : i1
"my.use"(%0, %1) : (i1, i1) -> ()

// -----

// A NaN decides a comparison, but a float may differ from itself.
%x = "my.values"() : () -> f32
%nan = arith.constant 0x7FC00000 : f32
%0 = arith.cmpf oeq, %x, %nan : f32
%1 = arith.cmpf ult, %nan, %x : f32
%2 = arith.cmpf oeq, %x, %x : f32
"my.use"(%0, %1, %2) : (i1, i1, i1) -> ()

// -----

// A converted integer is compared as an integer.
%x = "my.values"() : () -> i8
%f = arith.sitofp %x : i8 to f32
%whole = arith.constant 4.0 : f32
%between = arith.constant -4.5 : f32
%far = arith.constant 300.0 : f32
%0 = arith.cmpf oge, %f, %whole : f32
%1 = arith.cmpf olt, %f, %between : f32
%2 = arith.cmpf oeq, %f, %between : f32
%3 = arith.cmpf ult, %f, %far : f32
"my.use"(%0, %1, %2, %3) : (i1, i1, i1, i1) -> ()

// -----

// Unless the conversion may round it to the bound.
%x = "my.values"() : () -> i64
%f = arith.uitofp %x : i64 to f32
%bound = arith.constant 1.0e12 : f32
%0 = arith.cmpf oeq, %f, %bound : f32
"my.use"(%0) : (i1) -> ()

// -----

// A choice that is known.
%c, %x, %y = "my.values"() : () -> (i1, i32, i32)
%yes = arith.constant true
%same = arith.cmpi eq, %x, %y : i32
%other = arith.cmpi ne, %x, %y : i32
%0 = arith.select %yes, %x, %y : i32
%1 = arith.select %c, %x, %x : i32
%2 = arith.select %same, %x, %y : i32
%3 = arith.select %other, %x, %y : i32
"my.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()

// -----

// A choice on a negated or a repeated condition.
%c, %x, %y, %z = "my.values"() : () -> (i1, f32, f32, f32)
%yes = arith.constant true
%not = arith.xori %c, %yes : i1
%0 = arith.select %not, %x, %y : f32
%inner = arith.select %c, %x, %y : f32
%1 = arith.select %c, %inner, %z : f32
%2 = arith.select %c, %z, %inner : f32
"my.use"(%0, %1, %2) : (f32, f32, f32) -> ()

// -----

// A choice between one and zero is the condition as a number.
%c = "my.values"() : () -> i1
%yes = arith.constant true
%no = arith.constant false
%one = arith.constant 1 : i32
%zero = arith.constant 0 : i32
%0 = arith.select %c, %yes, %no : i1
%1 = arith.select %c, %no, %yes : i1
%2 = arith.select %c, %one, %zero : i32
%3 = arith.select %c, %zero, %one : i32
"my.use"(%0, %1, %2, %3) : (i1, i1, i32, i32) -> ()
