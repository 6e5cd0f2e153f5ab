"test.function"() ({
^entry(%c: i1, %k: i8):
  cf.cond_br %c, ^plain, ^one(%k : i8) {test.note}
^plain:
  cf.cond_br %c weights([9, 0]), ^one(%k : i8), ^one(%k : i8)
^one(%a: i8):
  cf.cond_br %c weights([]), ^plain, ^plain
}) : () -> ()

// -----

"test.function"() ({
^entry(%c: i1):
  // expected-error @+1 {{a weight for each of its 2 destinations}}
  cf.cond_br %c weights([1]), ^next, ^next
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%c: i1):
  // expected-error @+1 {{a weight that is not zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
^next:
  "test.end"() : () -> ()
}) : () -> ()

// -----

"test.function"() ({
^entry(%c: i1):
  // expected-error @+1 {{successor #1}}
  cf.cond_br %c, ^next, ^next(%c : i1)
^next:
  "test.end"() : () -> ()
}) : () -> ()
