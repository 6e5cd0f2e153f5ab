func.func @f(%c: i1, %k: i8, %n: index, %m: index, %x: f32) {
  scf.for %i = %n to %m step %n {
    "test.work"() : () -> ()
  } {test.note}
  %r:2 = scf.for unsigned %i = %k to %k step %k iter_args(%a = %x, %b = %c) -> (f32, i1) : i8 {
    scf.yield %a, %b : f32, i1
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{f32}}
  scf.for %i = %x to %x step %x : f32 {
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{a type for each of the 1 carried values, but found 2}}
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{cannot have a location}}
  scf.for %i loc("here") = %n to %n step %n {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{the arguments of region 'body'}}
  "scf.for"(%n, %n, %n) ({
  ^body(%i: i8):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{result 'results'}}
  %r = "scf.for"(%n, %n, %n, %x) ({
  ^body(%i: index, %a: f32):
    scf.yield %n : index
  }) : (index, index, index, f32) -> index
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    // expected-error @+1 {{yields [index], but the 'scf.for' around it needs [f32]}}
    scf.yield %i : index
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{'unsignedCmp' is given by the op's syntax}}
  scf.for unsigned %i = %n to %n step %n {} {unsignedCmp}
  return
}
