"test.function"() ({
^entry(%c: i1):
  cf.assert %c, "a \"quoted\" message" {test.note}
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%k: i8):
  // expected-error @+1 {{i1}}
  "cf.assert"(%k) <{msg = "no"}> : (i8) -> ()
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%c: i1):
  // expected-error @+1 {{msg}}
  "cf.assert"(%c) : (i1) -> ()
  "test.end"() : () -> ()
}) : () -> ()
