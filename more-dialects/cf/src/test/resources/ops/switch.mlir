"test.function"() ({
^entry(%c: i1, %k: i8):
  cf.switch %k : i8, [default: ^plain]
^plain:
  cf.switch %k : i8, [default: ^one(%k : i8), 0: ^plain, -1: ^one(%k : i8), 0: ^last] {test.note}
^one(%a: i8):
  cf.switch %c : i1, [default: ^plain, true: ^last]
^last:
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%n: index):
  // expected-error @+1 {{the selector must be an integer}}
  cf.switch %n : index, [default: ^next]
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%k: i8):
  // expected-error @+1 {{expected 'default'}}
  cf.switch %k : i8, [1: ^next]
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%k: i8):
  // expected-error @+1 {{2 arguments, but 1 types}}
  cf.switch %k : i8, [default: ^next(%k, %k : i8)]
^next(%a: i8):
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%k: i8):
  // expected-error @+1 {{with cases of type i16}}
  "cf.switch"(%k)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi16>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%k: i8):
  // expected-error @+1 {{2 case values, but 1 destinations}}
  "cf.switch"(%k)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  "test.end"() : () -> ()
}) : () -> ()
