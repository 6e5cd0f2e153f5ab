// Integers. A signless one may be written either way, and prints signed.
"x.op"() {a = [0, -7, 0x1F, 255 : i8, -128 : i8, 255 : ui8, 1 : i1, 1 : ui1, -1 : si1, 3 : index]} : () -> ()
"x.op"() {a = [9223372036854775807, -9223372036854775808, 340282366920938463463374607431768211455 : ui128]} : () -> ()

// -----

// Floats print with six digits, with more, or as bits.
"x.op"() {a = [1., -0.0, 0.1 : f32, 0.1 : f16, 1.0e23, 1234567.0, 3.141592653589793, 1.0e400, 4.9e-324]} : () -> ()
"x.op"() {a = [0x7FC00001 : f32, 0x3C00 : f16, 1.5 : f80, 0.1 : f128, 448.0 : f8E4M3FN, 7.0 : f4E2M1FN, -0.0 : f8E8M0FNU]} : () -> ()

// -----

// Strings are bytes.
"x.op"() {a = ["", "a\n\t\"\\", "\00\ff", "café", "typed" : i32, "plain" : none]} : () -> ()

// -----

// Symbols are quoted only where they must be.
"x.op"() {a = [@a, @"a", @"a b"::@c::@"1", @a.b$c]} : () -> ()

// -----

// Dictionaries are sorted, and a unit is its name alone.
"x.op"() {a = {z = unit, "b c" = [], a, B = {}, "k" = true}} : () -> ()

// -----

// Dense arrays.
"x.op"() {a = [array<i32>, array<i1: true, false>, array<i8: 255, -1>, array<ui16: 65535, -2>, array<f32: 1.5, 0x7F800000>]} : () -> ()

// -----

// Strided layouts.
"x.op"() {a = [strided<[]>, strided<[4, 1], offset: 0>, strided<[?, -1], offset: 7>]} : () -> ()

// -----

// Distinct attributes are numbered afresh.
"x.op"() {a = [distinct[7]<>, distinct[3]<"x">, distinct[7]<unit>, distinct[9]<"x">]} : () -> ()

// -----

// Attributes of other dialects.
"x.op"() {a = [#x.a, #x<a<1>>, #x<"text"> : i32, #x.a<{k = [1]}> : none]} : () -> ()

// -----

// Aliases are read under any name and printed under their own.
#shift = affine_map<(i) -> (i + 1)>
#both = [#shift, affine_map<() -> ()>, #shift]
!buffer = memref<4xf32, #shift>
%0 = "x.op"() {a = #both} : () -> !buffer
