func.func @f(%n: index, %m: index, %t: tensor<4xf32>) {
  scf.forall () in () {
  }
  scf.forall (%i, %j) in (%n, 4) {
    "test.work"() : () -> ()
  } {mapping = [#gpu.thread<y>, #gpu.thread<x>, #gpu.mask<3>]}
  %r = scf.forall (%i) = (1) to (%n) step (%m) shared_outs(%s = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
    } {test.note}
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 2 dimensions, but maps 1}}
  scf.forall (%i, %j) in (2, 4) {
  } {mapping = [#gpu.thread<x>]}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{no device mapping}}
  scf.forall (%i) in (2) {
  } {mapping = [1]}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{an upper bound and a step for each of its 1 lower bounds}}
  scf.forall (%i) in (2, 4) {
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{f32}}
  %r = scf.forall (%i) in (2) shared_outs(%s = %x) -> f32 {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{0 dynamic upper bounds, but 1 values}}
  "scf.forall"(%n) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^body(%i: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}

// -----

func.func @f() {
  scf.forall (%i) in (2) {
    // expected-error @+1 {{which 'test.work' is not}}
    scf.forall.in_parallel {
      "test.work"() : () -> ()
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{'staticStep' is given by the op's syntax}}
  scf.forall (%i) in (%n) {} {staticStep = array<i64: 2>}
  return
}
