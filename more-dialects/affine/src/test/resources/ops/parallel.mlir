func.func @f(%n: index, %k: index, %x: f32, %grid: memref<?x8xf32>) {
  affine.parallel (%i, %j) = (0, max(%n, symbol(%k) + 1)) to (min(%k, %n, 4), %k + %n) step (1, 2 * 3) {
    affine.store %x, %grid[%i, %j] : memref<?x8xf32>
  } {note}
  affine.parallel (%i, %j) = (%n, symbol(%n)) to (symbol(%k), %k) {
  }
  affine.parallel () = () to () {
  }
  return
}

// -----

func.func @f(%x: f32, %w: i32, %s: si32, %u: ui32) {
  %0:5 = affine.parallel (%i) = (0) to (4) reduce ("addf", "ori", "maxs", "minu", "assign") -> (f32, i32, si32, ui32, index) {
    affine.yield %x, %w, %s, %u, %i : f32, i32, si32, ui32, index
  }
  return
}

// -----

func.func @f() {
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : vector<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^body(%i: index):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{cannot reduce f32 by "addi"}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%w: i32) {
  // expected-error @+1 {{cannot reduce i32 by "maxs"}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> i32 {
    affine.yield %w : i32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{no kind of reduction}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("sum") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{a reduction for each}}
  %0 = affine.parallel (%i) = (0) to (4) -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a group of lower bounds}}
  affine.parallel (%i, %j) = (0) to (4, 4) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at least one upper bound}}
  affine.parallel (%i) = (0) to (min()) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{must be a constant}}
  affine.parallel (%i) = (0) to (4) step (%n) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{2 lower bounds in its groups}}
  "affine.parallel"() <{lowerBoundsGroups = dense<2> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^body(%i: index):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{argument}}
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1, 1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^body(%i: index):
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{can only be a dimension}}
    affine.parallel (%j) = (0) to (symbol(%i)) {
    }
  }
  return
}
