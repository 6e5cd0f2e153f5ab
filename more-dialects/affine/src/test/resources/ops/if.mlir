func.func @f(%n: index, %k: index, %x: f32, %cell: memref<f32>) {
  affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>(%n)[%k] {
  } else {
  } {note}
  affine.if affine_set<() : ()>() {
    affine.store %x, %cell[] : memref<f32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32) {
  %0 = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %x : f32
  }
  %1:2 = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> (f32, index) {
    affine.yield %x, %n : f32, index
  } else {
    affine.yield %0, %k : f32, index
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{needs an else region}}
  %0 = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{1 dimensions and 0 symbols}}
  affine.if affine_set<(d0) : (d0 >= 0)>(%n, %k) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{an operand for each input}}
  "affine.if"() <{condition = affine_set<(d0) : (d0 >= 0)>}> ({
    "affine.yield"() : () -> ()
  }, {
  }) : () -> ()
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{can only be a dimension}}
    affine.if affine_set<()[s0] : (s0 >= 0)>()[%i] {
    }
  }
  return
}
