// Positions and ranges.
"x.op"() {a = [loc(unknown), loc("a.c":3), loc("a.c":3:4), loc("a.c":3:4 to :9), loc("a.c":3:4 to 5:1)]} : () -> ()

// -----

// Names and calls.
"x.op"() {a = [loc("x"), loc("x"("a.c":1:2)), loc(callsite("f" at callsite("g" at "a.c":1:2)))]} : () -> ()

// -----

// Fusing flattens, and drops what is unknown or repeated.
"x.op"() {a = [loc(fused[]), loc(fused["a", unknown, "a"]), loc(fused["a", fused["b", "c"]])]} : () -> ()
"x.op"() {a = [loc(fused<"why">["a"]), loc(fused<1>[])]} : () -> ()

// -----

// The location of an op or an argument may be defined later.
"x.op"() ({
^entry(%a: i1 loc(#later)):
  "x.end"() : () -> () loc(#later)
}) : () -> ()
#later = loc("a.c":1:2)
