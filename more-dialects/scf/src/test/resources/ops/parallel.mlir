func.func @f(%k: i8, %n: index, %m: index, %x: f32, %y: f32) {
  scf.parallel (%i, %j) = (%n, %n) to (%m, %m) step (%n, %m) {
    "test.work"() : () -> ()
  } {test.note}
  %r:2 = scf.parallel (%i) = (%n) to (%m) step (%n) init (%x, %k) -> (f32, i8) {
    scf.reduce(%y, %k : f32, i8) {
    ^first(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^second(%a: i8, %b: i8):
      scf.reduce.return %b {test.note} : i8
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at least one dimension}}
  scf.parallel () = () to () step () {
  }
  return
}

// -----

func.func @f(%n: index, %m: index) {
  // expected-error @+1 {{a value for each of the 2 indices, but found 1}}
  scf.parallel (%i, %j) = (%n) to (%m) step (%n) {
  }
  return
}

// -----

func.func @f(%n: index, %m: index) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{positive steps, but has 0}}
  scf.parallel (%i) = (%n) to (%m) step (%zero) {
  }
  return
}

// -----

func.func @f(%n: index, %m: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%m) step (%n) init (%x) -> f32 {
    // expected-error @+1 {{reduces [], but the loop's results are [f32]}}
    scf.reduce
  }
  return
}

// -----

func.func @f(%n: index, %m: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%m) step (%n) init (%x) -> f32 {
    // expected-error @+1 {{two arguments of type f32 in region #0}}
    scf.reduce(%x : f32) {
    ^combine(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%n: index, %m: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%m) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      // expected-error @+1 {{returns index, but the reduction is of f32}}
      scf.reduce.return %i : index
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{'operandSegmentSizes' is given by the op's syntax}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {} {operandSegmentSizes = array<i32: 1, 1, 1, 0>}
  return
}
