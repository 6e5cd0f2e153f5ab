// Constants are widened as they are read.
%a = arith.constant -2 : i8
%n = arith.constant 4294967297 : index
%0 = arith.extsi %a : i8 to i128
%1 = arith.extui %a : i8 to i128
%2 = arith.index_cast %a : i8 to index
%3 = arith.index_castui %a : i8 to index
%4 = arith.index_cast %n : index to i32
%5 = arith.sitofp %a : i8 to f16
%6 = arith.uitofp %a : i8 to f16
%7 = arith.bitcast %a : i8 to f8E4M3FN
"my.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (i128, i128, index, index, i32, f16, f16, f8E4M3FN) -> ()

// -----

// A float is converted only if it fits.
%half = arith.constant -0.5 : f64
%tenth = arith.constant 0.1 : f64
%large = arith.constant 200.0 : f64
%0 = arith.truncf %half : f64 to f16
%1 = arith.truncf %tenth : f64 to f32
%2 = arith.extf %tenth : f64 to f128
%3 = arith.fptoui %half : f64 to i8
%4 = arith.fptoui %large : f64 to i8
%5 = arith.fptosi %large : f64 to i8
"my.use"(%0, %1, %2, %3, %4, %5) : (f16, f32, f128, i8, i8, i8) -> ()

// -----

// Two widenings are one, unless zeros follow copies of the sign.
%x = "my.values"() : () -> i8
%s = arith.extsi %x : i8 to i16
%u = arith.extui %x : i8 to i16
%0 = arith.extsi %s : i16 to i32
%1 = arith.extui %u : i16 to i32
%2 = arith.extsi %u : i16 to i64
%3 = arith.extui %s : i16 to i32
"my.use"(%0, %1, %2, %3) : (i32, i32, i64, i32) -> ()

// -----

// Narrowing what was widened or narrowed.
%x = "my.values"() : () -> i16
%w = arith.extsi %x : i16 to i64
%n = arith.trunci %x overflow<nsw> : i16 to i8
%0 = arith.trunci %w : i64 to i32
%1 = arith.trunci %w : i64 to i16
%2 = arith.trunci %w : i64 to i4
%3 = arith.trunci %n overflow<nsw> : i8 to i2
"my.use"(%0, %1, %2, %3) : (i32, i16, i4, i2) -> ()

// -----

// The bits that a shift brings in do not matter if they are cut off.
%x = "my.values"() : () -> i32
%half = arith.constant 16 : i32
%more = arith.constant 17 : i32
%a = arith.shrsi %x, %half : i32
%b = arith.shrsi %x, %more : i32
%0 = arith.trunci %a : i32 to i16
%1 = arith.trunci %b : i32 to i16
"my.use"(%0, %1) : (i16, i16) -> ()

// -----

// A cast to an index and back, or after a widening.
%x, %n = "my.values"() : () -> (i32, index)
%i = arith.index_cast %x : i32 to index
%0 = arith.index_cast %i : index to i32
%j = arith.index_castui %n : index to i64
%1 = arith.index_castui %j : i64 to index
%s = arith.extsi %x : i32 to i64
%2 = arith.index_cast %s : i64 to index
%3 = arith.index_castui %s : i64 to index
"my.use"(%0, %1, %2, %3) : (i32, index, index, index) -> ()

// -----

// Bits are reread once.
%x = "my.values"() : () -> f16
%i = arith.bitcast %x : f16 to i16
%0 = arith.bitcast %i : i16 to f16
%1 = arith.bitcast %i : i16 to bf16
%2 = arith.bitcast %x : f16 to f16
"my.use"(%0, %1, %2) : (f16, bf16, f16) -> ()

// -----

// Rounding what was converted exactly.
%x, %i = "my.values"() : () -> (f32, i16)
%w = arith.extf %x : f32 to f64
%0 = arith.truncf %w : f64 to f32
%1 = arith.truncf %w : f64 to f16
%f = arith.sitofp %i : i16 to f64
%2 = arith.truncf %f : f64 to f16
"my.use"(%0, %1, %2) : (f32, f16, f16) -> ()

// -----

// A rounding is skipped only if both casts may be contracted.
%x = "my.values"() : () -> f64
%a = arith.truncf %x fastmath<contract> : f64 to f32
%0 = arith.extf %a fastmath<contract> : f32 to f64
%1 = arith.extf %a : f32 to f64
"my.use"(%0, %1) : (f64, f64) -> ()
