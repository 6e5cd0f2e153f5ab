func.func @f(%c: i1, %x: f32, %y: f32) {
  scf.execute_region no_inline {
    scf.yield
  } {test.note}
  %r = scf.execute_region -> f32 {
    cf.cond_br %c, ^left, ^right
  ^left:
    scf.yield %x : f32
  ^right:
    scf.yield %y : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at least 1 block}}
  scf.execute_region {
  }
  return
}

// -----

func.func @f() {
  %r = scf.execute_region -> f32 {
    // expected-error @+1 {{needs [f32]}}
    scf.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{'no_inline' is given by the op's syntax}}
  scf.execute_region no_inline { scf.yield } {no_inline}
  return
}
