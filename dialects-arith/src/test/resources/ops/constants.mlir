%0 = arith.constant true
%1 = arith.constant 0 : i1
%2 = arith.constant 255 : i8
%3 = arith.constant -1 : i8
%4 = arith.constant 7
%5 = arith.constant 7 : index
%6 = arith.constant {my.note} -7 : index
%7 = arith.constant 18446744073709551616 : i128
%8 = arith.constant 1.5 : f16
%9 = arith.constant 0x7FC00000 : f32
%10 = arith.constant 2.0
%11 = arith.constant dense<1> : vector<[4]xi32>
%12 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
%13 = arith.constant dense<[1, 2]> : tensor<2xui8>
%14 = arith.constant dense<3> : memref<2xi8>
%15 = arith.constant sparse<[[1]], [5]> : tensor<4xi32>

// -----

// expected-error @below {{needs a signless integer, but si32 has a sign of its own}}
%0 = arith.constant 1 : si32

// -----

// expected-error @below {{holds a number or elements, not "text" : i32}}
%0 = arith.constant "text" : i32

// -----

// expected-error @below {{property 'value' must be a typed attribute, but is [1, 2]}}
%0 = arith.constant [1, 2]

// -----

// expected-error @below {{the value is out of range for i8}}
%0 = arith.constant 256 : i8

// -----

// expected-error @below {{an integer literal cannot be a f32; add a decimal point, as in 1.0}}
%0 = arith.constant 1 : f32

// -----

// expected-error @below {{can fill the scalable vector<[2]xi32> only with a splat}}
%0 = arith.constant dense<[1, 2]> : vector<[2]xi32>

// -----

// expected-error @below {{result 'result' must be i32, but is i64}}
%0 = "arith.constant"() <{value = 1 : i32}> : () -> i64

// -----

// expected-error @below {{property 'value' is missing}}
%0 = "arith.constant"() : () -> i64
