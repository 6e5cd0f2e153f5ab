// No bits and all bits.
%x = "my.values"() : () -> i128
%none = arith.constant 0 : i128
%all = arith.constant -1 : i128
%0 = arith.andi %x, %none : i128
%1 = arith.ori %x, %none : i128
%2 = arith.xori %x, %none : i128
%3 = arith.shli %x, %none : i128
%4 = arith.shrsi %x, %none : i128
%5 = arith.shrui %x, %none : i128
%6 = arith.andi %x, %all : i128
%7 = arith.ori %x, %all : i128
"my.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (i128, i128, i128, i128, i128, i128, i128, i128) -> ()

// -----

// A value with itself and with its complement.
%x = "my.values"() : () -> i16
%all = arith.constant -1 : i16
%not = arith.xori %x, %all : i16
%0 = arith.andi %x, %x : i16
%1 = arith.ori %x, %x : i16
%2 = arith.xori %x, %x : i16
%3 = arith.andi %x, %not : i16
%4 = arith.ori %not, %x : i16
"my.use"(%0, %1, %2, %3, %4) : (i16, i16, i16, i16, i16) -> ()

// -----

// Masking or flipping twice.
%x, %y = "my.values"() : () -> (i16, i16)
%m = arith.andi %x, %y : i16
%f = arith.xori %x, %y : i16
%0 = arith.andi %m, %x : i16
%1 = arith.andi %y, %m : i16
%2 = arith.xori %f, %y : i16
%3 = arith.xori %x, %f : i16
"my.use"(%0, %1, %2, %3) : (i16, i16, i16, i16) -> ()

// -----

// A shift by the width or more is left to run.
%a = arith.constant -100 : i8
%last = arith.constant 7 : i8
%width = arith.constant 8 : i8
%0 = arith.shli %a, %last : i8
%1 = arith.shrsi %a, %last : i8
%2 = arith.shrui %a, %last : i8
%3 = arith.shli %a, %width : i8
%4 = arith.shrsi %a, %width : i8
%5 = arith.shrui %a, %width : i8
"my.use"(%0, %1, %2, %3, %4, %5) : (i8, i8, i8, i8, i8, i8) -> ()

// -----

// Operands that are widened alike are combined first.
%x, %y = "my.values"() : () -> (i8, i8)
%sx = arith.extsi %x : i8 to i32
%sy = arith.extsi %y : i8 to i32
%ux = arith.extui %x : i8 to i32
%uy = arith.extui %y : i8 to i32
%0 = arith.andi %sx, %sy : i32
%1 = arith.ori %ux, %uy : i32
%2 = arith.xori %sx, %sy : i32
%3 = arith.andi %sx, %uy : i32
"my.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()

// -----

// The ends of a range decide a minimum or a maximum.
%x = "my.values"() : () -> i8
%least = arith.constant -128 : i8
%most = arith.constant 127 : i8
%none = arith.constant 0 : i8
%all = arith.constant -1 : i8
%0 = arith.maxsi %x, %least : i8
%1 = arith.minsi %x, %least : i8
%2 = arith.maxsi %x, %most : i8
%3 = arith.minsi %x, %most : i8
%4 = arith.maxui %x, %none : i8
%5 = arith.minui %x, %none : i8
%6 = arith.maxui %x, %all : i8
%7 = arith.minui %x, %all : i8
%8 = arith.maxsi %x, %x : i8
"my.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (i8, i8, i8, i8, i8, i8, i8, i8, i8) -> ()
