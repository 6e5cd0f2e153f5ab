// The merged constant wraps around, so nsw and nuw must go: x = -100 has a defined sum.
%x = "my.values"() : () -> i8
%k = arith.constant 100 : i8
%s = arith.addi %x, %k overflow<nsw> : i8
%0 = arith.addi %s, %k overflow<nsw> : i8
%d = arith.subi %x, %k overflow<nuw> : i8
%one = arith.constant 1 : i8
%1 = arith.addi %d, %one overflow<nuw> : i8
"my.use"(%0, %1) : (i8, i8) -> ()

// -----

// Likewise for a product: x = -1 gives -128.
%x = "my.values"() : () -> i8
%a = arith.constant 64 : i8
%b = arith.constant 2 : i8
%p = arith.muli %x, %a overflow<nsw> : i8
%0 = arith.muli %p, %b overflow<nsw> : i8
"my.use"(%0) : (i8) -> ()

// -----

// A cast that loses bits is not undone by casting back.
%n, %w = "my.values"() : () -> (index, i128)
%a = arith.index_cast %n : index to i16
%0 = arith.index_cast %a : i16 to index
%b = arith.index_castui %n : index to i32
%1 = arith.index_castui %b : i32 to index
%c = arith.index_cast %w : i128 to index
%2 = arith.index_cast %c : index to i128
"my.use"(%0, %1, %2) : (index, index, i128) -> ()

// -----

// Narrowing in one step promises only what both steps did.
%x = "my.values"() : () -> i32
%a = arith.trunci %x : i32 to i16
%0 = arith.trunci %a overflow<nsw> : i16 to i8
"my.use"(%0) : (i8) -> ()

// -----

// Rounding twice can give another float than rounding once.
%x = "my.values"() : () -> i64
%a = arith.sitofp %x : i64 to f64
%0 = arith.truncf %a : f64 to f32
"my.use"(%0) : (f32) -> ()

// -----

// A large integer becomes a NaN here, which is not greater than anything.
%x = "my.values"() : () -> i16
%f = arith.uitofp %x : i16 to f8E4M3FN
%one = arith.constant 1.0 : f8E4M3FN
%0 = arith.cmpf ogt, %f, %one : f8E4M3FN
"my.use"(%0) : (i1) -> ()

// -----

// No constant has a dynamic shape.
%x = "my.values"() : () -> tensor<?xi32>
%0 = arith.xori %x, %x : tensor<?xi32>
%1 = arith.cmpi eq, %x, %x : tensor<?xi32>
"my.use"(%0, %1) : (tensor<?xi32>, tensor<?xi1>) -> ()

// -----

// A shift is left to run if any element is shifted too far.
%a = arith.constant dense<[9, 1]> : vector<2xi8>
%0 = arith.shli %a, %a : vector<2xi8>
"my.use"(%0) : (vector<2xi8>) -> ()

// -----

// A format with no NaN has no result for these.
%zero = arith.constant 0.0 : f4E2M1FN
%nan = arith.constant 0x7FC00000 : f32
%0 = arith.divf %zero, %zero : f4E2M1FN
%1 = arith.truncf %nan : f32 to f4E2M1FN
"my.use"(%0, %1) : (f4E2M1FN, f4E2M1FN) -> ()

// -----

// A large sparse constant is not spelled out.
%a = arith.constant sparse<[[1]], [5]> : tensor<100000xi32>
%0 = arith.addi %a, %a : tensor<100000xi32>
"my.use"(%0) : (tensor<100000xi32>) -> ()

// -----

// Integers with no bits.
%x = "my.values"() : () -> i0
%zero = arith.constant 0 : i0
%0 = arith.addi %zero, %zero : i0
%1 = arith.divsi %zero, %zero : i0
%2 = arith.extui %zero : i0 to i8
%3 = arith.cmpi ult, %zero, %zero : i0
%4 = arith.muli %x, %zero : i0
"my.use"(%0, %1, %2, %3, %4) : (i0, i0, i8, i1, i0) -> ()

// -----

// Looking through a cycle in a graph region comes to an end.
%one = arith.constant 1 : i32
%a = arith.addi %b, %one : i32
%b = arith.addi %a, %one : i32
%c = arith.negf %c : f32
"my.use"(%a, %c) : (i32, f32) -> ()

// -----

// A shaped condition cannot choose between scalars.
%c, %x = "my.values"() : () -> (vector<2xi1>, i32)
// expected-error @below {{needs one condition, or one for each element of i32}}
%0 = arith.select %c, %x, %x : vector<2xi1>, i32
