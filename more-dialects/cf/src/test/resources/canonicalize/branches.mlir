// Only an assertion that holds goes.
"test.function"() ({
^entry(%c: i1):
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "holds"
  cf.assert %false, "fails"
  cf.assert %c, "unknown"
  "test.end"() : () -> ()
}) : () -> ()

// -----

// A constant condition leaves one chain of blocks, which becomes one block.
"test.function"() ({
^entry(%x: f32, %y: f32):
  %false = arith.constant false
  cf.cond_br %false, ^next(%x : f32), ^next(%y : f32)
^next(%a: f32):
  "test.use"(%a) : (f32) -> ()
  cf.br ^last
^last:
  "test.end"() : () -> ()
}) : () -> ()

// -----

// Arguments follow their values through blocks that only jump.
"test.function"() ({
^entry(%c: i1, %x: f32, %y: f32):
  "test.fork"(%x, %y)[^first, ^other] : (f32, f32) -> ()
^first:
  cf.cond_br %c weights([3, 1]), ^swap(%x, %y : f32, f32), ^other
^other:
  %z = "test.make"() : () -> f32
  cf.br ^swap(%z, %x : f32, f32)
^swap(%a: f32, %b: f32):
  cf.br ^last(%b, %a : f32, f32)
^last(%p: f32, %q: f32):
  "test.end"(%p, %q) : (f32, f32) -> ()
}) : () -> ()

// -----

// A block that only jumps stays if a later one uses its argument.
"test.function"() ({
^entry(%c: i1, %x: f32, %y: f32):
  cf.cond_br %c, ^hop(%x : f32), ^other
^other:
  "test.work"() : () -> ()
  cf.br ^hop(%y : f32)
^hop(%a: f32):
  cf.br ^loop
^loop:
  "test.use"(%a) : (f32) -> ()
  cf.br ^loop
}) : () -> ()

// -----

// An endless loop of jumps stays endless.
"test.function"() ({
^entry(%c: i1):
  cf.cond_br %c, ^ping, ^pong
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
}) : () -> ()

// -----

// Two edges to one block become a select.
"test.function"() ({
^entry(%c: i1, %k: i8, %x: f32, %y: f32):
  cf.cond_br %c, ^next(%x, %k : f32, i8), ^next(%y, %k : f32, i8)
^next(%a: f32, %b: i8):
  "test.end"(%a, %b) : (f32, i8) -> ()
}) : () -> ()

// -----

// The condition is known after its branch, but not where the paths meet.
"test.function"() ({
^entry(%c: i1):
  cf.cond_br %c, ^yes, ^both
^yes:
  "test.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^both, ^never
^never:
  "test.end"() : () -> ()
^both:
  "test.end"(%c) : (i1) -> ()
}) : () -> ()

// -----

// A loop that is never entered goes, although its blocks still lead to each other.
"test.function"() ({
^entry(%n: i32):
  %no = arith.constant false
  %one = arith.constant 1 : i32
  cf.cond_br %no, ^loop(%n : i32), ^done
^loop(%i: i32):
  %more = "test.more"(%i) : (i32) -> i1
  cf.cond_br %more, ^latch, ^done
^latch:
  %next = arith.addi %i, %one : i32
  cf.br ^loop(%next : i32)
^done:
  "test.end"() : () -> ()
}) : () -> ()

// -----

// A chain becomes one block, in whichever order its blocks are written.
"test.function"() ({
  cf.br ^first
^third(%c: i32):
  "test.end"(%c) : (i32) -> ()
^second(%b: i32):
  %next = "test.second"(%b) : (i32) -> i32
  cf.br ^third(%next : i32)
^first:
  %a = "test.first"() : () -> i32
  cf.br ^second(%a : i32)
}) : () -> ()
