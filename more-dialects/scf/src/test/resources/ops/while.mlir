func.func @f(%c: i1, %k: i8, %x: f32) {
  %r:2 = scf.while (%a = %x) : (f32) -> (i8, f32) {
    scf.condition(%c) {test.note} %k, %a : i8, f32
  } do {
  ^body(%p: i8, %q: f32):
    scf.yield %q : f32
  } attributes {test.note}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must end with 'scf.condition'}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  // expected-error @+1 {{the arguments of region 'after'}}
  %r = scf.while : () -> f32 {
    scf.condition(%c) %x : f32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  scf.while : () -> () {
    // expected-error @+1 {{passes on [f32], but the loop's results are []}}
    scf.condition(%c) %x : f32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  scf.while (%a = %x) : (f32) -> () {
    scf.condition(%c)
  } do {
    // expected-error @+1 {{needs [f32]}}
    scf.yield
  }
  return
}
