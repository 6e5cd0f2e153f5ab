func.func @f(%n: index) {
  affine.for %i = -2 to %n step 3 {
    affine.for %j = max affine_map<(d0) -> (d0, 0)>(%i) to min affine_map<(d0)[s0] -> (d0 + 3, s0)>(%i)[%n] {
    } {note}
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to affine_map<()[s0] -> (8)>()[%n] {
    }
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32) {
  %0:2 = affine.for %i = %k to %n iter_args(%sum = %x, %last = %k) -> (f32, index) {
    %1 = arith.addf %sum, %x : f32
    affine.yield %1, %i : f32, index
  }
  return
}

// -----

func.func @f() {
  affine.for %i loc("source":1:2) = 0 to 4 step 0 iter_args() -> () {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot be negative}}
  affine.for %i = 0 to 4 step -1 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs 'min'}}
  affine.for %i = 0 to affine_map<() -> (4, 5)>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a result in the map of each bound}}
  affine.for %i = affine_map<() -> ()>() to 4 {
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
  // expected-error @+1 {{given by the op's syntax}}
  } {step = 2 : index}
  return
}

// -----

func.func @f(%x: f32) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    // expected-error @+1 {{yields}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{f32}}
  %0 = "affine.for"(%n) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^body(%i: index, %a: index):
    "affine.yield"(%x) : (f32) -> ()
  }) : (index) -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{i32}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^body(%i: i32):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @+1 {{affine.for}}
    affine.yield
  }
  return
}
