// A constant selects a case by all its bits.
func.func @f(%x: f32, %y: f32) {
  %large = arith.constant 4294967297 : index
  scf.index_switch %large
  case 1 {
    "test.use"(%x) : (f32) -> ()
    scf.yield
  }
  default {
    "test.use"(%y) : (f32) -> ()
  }
  return
}

// -----

// A switch loses the results that are unused or always the same.
func.func @f(%n: index, %x: f32, %y: f32) {
  %r:3 = scf.index_switch %n -> f32, f32, f32
  case 1 {
    scf.yield %x, %x, %x : f32, f32, f32
  }
  default {
    scf.yield %x, %y, %y : f32, f32, f32
  }
  "test.use"(%r#0, %r#1) : (f32, f32) -> ()
  return
}

// -----

// Several blocks are inlined into a function, but not into a loop.
func.func @f(%c: i1, %n: index, %m: index, %x: f32, %y: f32) {
  %r = scf.execute_region -> f32 {
    cf.cond_br %c, ^left, ^right
  ^left:
    "test.work"() : () -> ()
    scf.yield %x : f32
  ^right:
    scf.yield %y : f32
  }
  scf.for %i = %n to %m step %n {
    scf.execute_region {
      "test.use"(%r) : (f32) -> ()
      scf.yield
    }
    scf.execute_region {
      cf.br ^again
    ^again:
      %more = "test.more"() : () -> i1
      cf.cond_br %more, ^again, ^done
    ^done:
      scf.yield
    }
  }
  return
}

// -----

// A region stays if it says so, or ends in an unknown way.
func.func @f(%x: f32) {
  %r = scf.execute_region -> f32 no_inline {
    "test.work"() : () -> ()
    scf.yield %x : f32
  }
  %s = scf.execute_region -> f32 {
    "test.leave"(%r) : (f32) -> ()
  }
  return
}
