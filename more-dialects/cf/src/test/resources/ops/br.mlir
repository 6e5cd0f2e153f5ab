"test.function"() ({
^entry(%c: i1, %k: i8):
  cf.br ^plain {test.note}
^plain:
  cf.br ^pair(%c, %k : i1, i8)
^pair(%a: i1, %b: i8):
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%k: i8):
  // expected-error @+1 {{passes [i8] to successor #0, which takes [i1]}}
  cf.br ^next(%k : i8)
^next(%a: i1):
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
  // expected-error @+1 {{must be the last op}}
  cf.br ^next
  "test.end"() : () -> ()
^next:
  "test.end"() : () -> ()
}) : () -> ()
