// MLIR cannot read back the 64-bit cases that it prints unsigned.
"test.function"() ({
^entry(%l: i64):
  cf.switch %l : i64, [default: ^next, -1: ^next, -9223372036854775808: ^next]
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

// MLIR cuts cases down to 64 bits.
"test.function"() ({
^entry(%w: i96):
  cf.switch %w : i96, [default: ^next, 1180591620717411303424: ^next, -3: ^next]
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%w: i96):
  // expected-error @+1 {{does not fit in i96}}
  cf.switch %w : i96, [default: ^next, 79228162514264337593543950336: ^next]
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

// MLIR refuses a result number among the default's arguments.
"test.function"() ({
^entry(%k: i8):
  %pair:2 = "test.pair"() : () -> (i8, i8)
  cf.switch %k : i8, [default: ^next(%pair#1 : i8)]
^next(%a: i8):
  "test.end"() : () -> ()
}) : () -> ()

// -----

// MLIR crashes on a destination that has no case value.
"test.function"() ({
^entry(%k: i8):
  // expected-error @+1 {{0 case values, but 1 destinations}}
  "cf.switch"(%k)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

// MLIR lets a single operand have another size, and loses the rest.
"test.function"() ({
^entry(%c: i1, %d: i1):
  // expected-error @+1 {{must hold exactly one, but holds 3}}
  "cf.cond_br"(%c, %d, %d)[^next, ^next] <{operandSegmentSizes = array<i32: 3, 0, 0>}> : (i1, i1, i1) -> ()
^next:
  "test.end"() : () -> ()
}) : () -> ()
