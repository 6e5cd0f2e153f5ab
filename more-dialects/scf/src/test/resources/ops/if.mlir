func.func @f(%c: i1, %x: f32, %y: f32) {
  scf.if %c {
  }
  scf.if %c {
    "test.work"() : () -> ()
  } else {
  } {test.note}
  %r = scf.if %c -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %y : f32
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  // expected-error @+1 {{needs an else region}}
  %r = scf.if %c -> f32 {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  scf.if %c {
    // expected-error @+1 {{needs []}}
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{must have 0 arguments}}
  scf.if %c {
  ^then(%a: i1):
    scf.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be directly inside}}
  scf.yield
}
