// Zero changes no sum, and one no product.
%x = "my.values"() : () -> i32
%zero = arith.constant 0 : i32
%one = arith.constant 1 : i32
%0 = arith.addi %zero, %x : i32
%1 = arith.subi %x, %zero : i32
%2 = arith.muli %one, %x : i32
%3 = arith.muli %x, %zero : i32
%4 = arith.subi %x, %x : i32
"my.use"(%0, %1, %2, %3, %4) : (i32, i32, i32, i32, i32) -> ()

// -----

// What is added and subtracted cancels out.
%x, %y = "my.values"() : () -> (i32, i32)
%d = arith.subi %x, %y : i32
%s = arith.addi %x, %y : i32
%0 = arith.addi %d, %y : i32
%1 = arith.addi %y, %d : i32
%2 = arith.subi %s, %y : i32
%3 = arith.subi %s, %x : i32
%4 = arith.subi %d, %x : i32
"my.use"(%0, %1, %2, %3, %4) : (i32, i32, i32, i32, i32) -> ()

// -----

// An offset of x + a is one offset.
%x = "my.values"() : () -> index
%a = arith.constant 5 : index
%b = arith.constant 17 : index
%inner = arith.addi %x, %a : index
%0 = arith.addi %inner, %b : index
%1 = arith.subi %inner, %b : index
%2 = arith.subi %b, %inner : index
"my.use"(%0, %1, %2) : (index, index, index) -> ()

// -----

// An offset of x - a is one offset.
%x = "my.values"() : () -> index
%a = arith.constant 5 : index
%b = arith.constant 17 : index
%inner = arith.subi %x, %a : index
%0 = arith.addi %inner, %b : index
%1 = arith.subi %inner, %b : index
%2 = arith.subi %b, %inner : index
"my.use"(%0, %1, %2) : (index, index, index) -> ()

// -----

// An offset of a - x is one offset.
%x = "my.values"() : () -> index
%a = arith.constant 5 : index
%b = arith.constant 17 : index
%inner = arith.subi %a, %x : index
%0 = arith.addi %inner, %b : index
%1 = arith.subi %inner, %b : index
%2 = arith.subi %b, %inner : index
"my.use"(%0, %1, %2) : (index, index, index) -> ()

// -----

// Merged ops keep the promises that both made.
%x = "my.values"() : () -> i8
%a = arith.constant 5 : i8
%b = arith.constant 3 : i8
%s = arith.addi %x, %a overflow<nsw, nuw> : i8
%0 = arith.addi %s, %b overflow<nsw> : i8
%1 = arith.addi %s, %a : i8
%p = arith.muli %x, %a overflow<nuw> : i8
%2 = arith.muli %p, %b overflow<nsw, nuw> : i8
"my.use"(%0, %1, %2) : (i8, i8, i8) -> ()

// -----

// Adding a negation is subtracting.
%x, %y = "my.values"() : () -> (i64, i64)
%minus = arith.constant -1 : i64
%n = arith.muli %y, %minus : i64
%0 = arith.addi %x, %n : i64
%1 = arith.addi %n, %x : i64
"my.use"(%0, %1) : (i64, i64) -> ()

// -----

// An extended op whose second result is unused is a plain one.
%x, %y = "my.values"() : () -> (i8, i8)
%sum, %unused0 = arith.addui_extended %x, %y : i8, i1
%a, %unused1 = arith.mulsi_extended %x, %y : i8
%b, %unused2 = arith.mului_extended %x, %x : i8
"my.use"(%sum, %a, %b) : (i8, i8, i8) -> ()

// -----

// Extended ops with zero and one.
%x = "my.values"() : () -> i8
%zero = arith.constant 0 : i8
%one = arith.constant 1 : i8
%sum, %carry = arith.addui_extended %x, %zero : i8, i1
%a, %b = arith.mulsi_extended %x, %zero : i8
%c, %d = arith.mului_extended %x, %one : i8
%e, %f = arith.mulsi_extended %x, %one : i8
"my.use"(%sum, %carry, %a, %b, %c, %d, %e, %f) : (i8, i1, i8, i8, i8, i8, i8, i8) -> ()
