// Dividing by one.
%x = "my.values"() : () -> i32
%one = arith.constant 1 : i32
%0 = arith.divsi %x, %one : i32
%1 = arith.divui %x, %one : i32
%2 = arith.ceildivsi %x, %one : i32
%3 = arith.ceildivui %x, %one : i32
%4 = arith.floordivsi %x, %one : i32
%5 = arith.remsi %x, %one : i32
%6 = arith.remui %x, %one : i32
"my.use"(%0, %1, %2, %3, %4, %5, %6) : (i32, i32, i32, i32, i32, i32, i32) -> ()

// -----

// Each division rounds in its own way.
%a = arith.constant -7 : i8
%b = arith.constant 2 : i8
%0 = arith.divsi %a, %b : i8
%1 = arith.divui %a, %b : i8
%2 = arith.ceildivsi %a, %b : i8
%3 = arith.ceildivui %a, %b : i8
%4 = arith.floordivsi %a, %b : i8
%5 = arith.remsi %a, %b : i8
%6 = arith.remui %a, %b : i8
"my.use"(%0, %1, %2, %3, %4, %5, %6) : (i8, i8, i8, i8, i8, i8, i8) -> ()

// -----

// A division by zero is left to run.
%a = arith.constant 7 : i8
%zero = arith.constant 0 : i8
%0 = arith.divsi %a, %zero : i8
%1 = arith.divui %a, %zero : i8
%2 = arith.ceildivsi %a, %zero : i8
%3 = arith.ceildivui %a, %zero : i8
%4 = arith.floordivsi %a, %zero : i8
%5 = arith.remsi %a, %zero : i8
%6 = arith.remui %a, %zero : i8
"my.use"(%0, %1, %2, %3, %4, %5, %6) : (i8, i8, i8, i8, i8, i8, i8) -> ()

// -----

// So is a quotient that does not fit, and rounding the least integer up.
%least = arith.constant -128 : i8
%minus = arith.constant -1 : i8
%two = arith.constant 2 : i8
%0 = arith.divsi %least, %minus : i8
%1 = arith.ceildivsi %least, %minus : i8
%2 = arith.floordivsi %least, %minus : i8
%3 = arith.remsi %least, %minus : i8
%4 = arith.ceildivsi %least, %two : i8
"my.use"(%0, %1, %2, %3, %4) : (i8, i8, i8, i8, i8) -> ()

// -----

// A product is divided by its factor only if it has not wrapped around.
%x, %y = "my.values"() : () -> (i32, i32)
%s = arith.muli %x, %y overflow<nsw> : i32
%u = arith.muli %x, %y overflow<nuw> : i32
%0 = arith.divsi %s, %y : i32
%1 = arith.divui %u, %y : i32
%2 = arith.divsi %s, %x : i32
%3 = arith.divui %s, %y : i32
%4 = arith.divsi %u, %y : i32
"my.use"(%0, %1, %2, %3, %4) : (i32, i32, i32, i32, i32) -> ()
