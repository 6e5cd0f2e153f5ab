// Only the zero that keeps the sign of another zero is an identity.
%x = "my.values"() : () -> f32
%plus = arith.constant 0.0 : f32
%minus = arith.constant -0.0 : f32
%one = arith.constant 1.0 : f32
%0 = arith.addf %x, %plus : f32
%1 = arith.subf %x, %plus : f32
%2 = arith.addf %x, %minus : f32
%3 = arith.subf %x, %minus : f32
%4 = arith.mulf %x, %one : f32
%5 = arith.divf %x, %one : f32
"my.use"(%0, %1, %2, %3, %4, %5) : (f32, f32, f32, f32, f32, f32) -> ()

// -----

// A product with zero is zero only if NaNs and signs of zero do not matter.
%x = "my.values"() : () -> f64
%zero = arith.constant 0.0 : f64
%0 = arith.mulf %x, %zero : f64
%1 = arith.mulf %x, %zero fastmath<nnan> : f64
%2 = arith.mulf %x, %zero fastmath<nnan, nsz> : f64
"my.use"(%0, %1, %2) : (f64, f64, f64) -> ()

// -----

// Negations cancel out.
%x, %y = "my.values"() : () -> (f16, f16)
%nx = arith.negf %x : f16
%ny = arith.negf %y : f16
%0 = arith.negf %nx : f16
%1 = arith.mulf %nx, %ny fastmath<nnan> : f16
%2 = arith.divf %nx, %ny : f16
"my.use"(%0, %1, %2) : (f16, f16, f16) -> ()

// -----

// What a minimum or a maximum never picks.
%x = "my.values"() : () -> f32
%nan = arith.constant 0x7FC00000 : f32
%top = arith.constant 0x7F800000 : f32
%bottom = arith.constant 0xFF800000 : f32
%0 = arith.maxnumf %x, %nan : f32
%1 = arith.minnumf %x, %nan : f32
%2 = arith.maximumf %x, %nan : f32
%3 = arith.maximumf %x, %bottom : f32
%4 = arith.minimumf %x, %top : f32
%5 = arith.maxnumf %x, %bottom : f32
%6 = arith.minnumf %x, %x : f32
"my.use"(%0, %1, %2, %3, %4, %5, %6) : (f32, f32, f32, f32, f32, f32, f32) -> ()

// -----

// Results are rounded to f8E4M3FN.
%a = arith.constant 1.5 : f8E4M3FN
%b = arith.constant -5.0 : f8E4M3FN
%0 = arith.addf %a, %b : f8E4M3FN
%1 = arith.subf %a, %b : f8E4M3FN
%2 = arith.mulf %a, %b : f8E4M3FN
%3 = arith.divf %a, %b : f8E4M3FN
%4 = arith.remf %a, %b : f8E4M3FN
%5 = arith.maximumf %a, %b : f8E4M3FN
%6 = arith.minnumf %a, %b : f8E4M3FN
%7 = arith.negf %a : f8E4M3FN
"my.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN, f8E4M3FN) -> ()

// -----

// Results are rounded to bf16.
%a = arith.constant 1.5 : bf16
%b = arith.constant -5.0 : bf16
%0 = arith.addf %a, %b : bf16
%1 = arith.subf %a, %b : bf16
%2 = arith.mulf %a, %b : bf16
%3 = arith.divf %a, %b : bf16
%4 = arith.remf %a, %b : bf16
%5 = arith.maximumf %a, %b : bf16
%6 = arith.minnumf %a, %b : bf16
%7 = arith.negf %a : bf16
"my.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (bf16, bf16, bf16, bf16, bf16, bf16, bf16, bf16) -> ()

// -----

// Results are rounded to f80.
%a = arith.constant 1.5 : f80
%b = arith.constant -5.0 : f80
%0 = arith.addf %a, %b : f80
%1 = arith.subf %a, %b : f80
%2 = arith.mulf %a, %b : f80
%3 = arith.divf %a, %b : f80
%4 = arith.remf %a, %b : f80
%5 = arith.maximumf %a, %b : f80
%6 = arith.minnumf %a, %b : f80
%7 = arith.negf %a : f80
"my.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (f80, f80, f80, f80, f80, f80, f80, f80) -> ()

// -----

// Results are rounded to f128.
%a = arith.constant 1.5 : f128
%b = arith.constant -5.0 : f128
%0 = arith.addf %a, %b : f128
%1 = arith.subf %a, %b : f128
%2 = arith.mulf %a, %b : f128
%3 = arith.divf %a, %b : f128
%4 = arith.remf %a, %b : f128
%5 = arith.maximumf %a, %b : f128
%6 = arith.minnumf %a, %b : f128
%7 = arith.negf %a : f128
"my.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (f128, f128, f128, f128, f128, f128, f128, f128) -> ()
