// A constant selects its case.
"test.function"() ({
^entry(%x: f32, %y: f32):
  %two = arith.constant 2 : i8
  cf.switch %two : i8, [default: ^next(%x : f32), 1: ^next(%x : f32), 2: ^next(%y : f32)]
^next(%a: f32):
  "test.end"(%a) : (f32) -> ()
}) : () -> ()

// -----

// A case like the default goes, and does not uncover a later one with its number.
"test.function"() ({
^entry(%k: i8):
  cf.switch %k : i8, [default: ^usual, 1: ^usual, 1: ^rare, 2: ^hop]
^hop:
  cf.br ^rare
^usual:
  "test.usual"() : () -> ()
^rare:
  "test.rare"() : () -> ()
}) : () -> ()

// -----

// A second switch knows what the first has found.
"test.function"() ({
^entry(%k: i8):
  cf.switch %k : i8, [default: ^other, 1: ^one]
^one:
  "test.one"() : () -> ()
  cf.switch %k : i8, [default: ^usual, 1: ^rare]
^other:
  cf.switch %k : i8, [default: ^usual, 1: ^rare]
^usual:
  "test.usual"() : () -> ()
^rare:
  "test.rare"() : () -> ()
}) : () -> ()
