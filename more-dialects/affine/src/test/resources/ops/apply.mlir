func.func @f(%n: index, %k: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 4 + s0 floordiv 2)>(%n)[%k] {note}
  %1 = affine.apply affine_map<() -> (7)>()
  %2 = affine.min affine_map<(d0)[s0] -> (d0, s0 - 1, 16)>(%n)[%k] {note}
  %3 = affine.max affine_map<(d0)[s0] -> (d0, s0)>(%n, %k)
  return
}

// -----

// These ops take values that are neither dimensions nor symbols.
func.func @f(%table: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    %0 = memref.load %table[%i] : memref<4xindex>
    %1 = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%0)[%0]
    %2 = affine.min affine_map<(d0)[s0] -> (d0, s0)>(%0)[%i]
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{can only be a dimension}}
    %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{one result, but has 2}}
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{1 dimensions and 1 symbols}}
  %0 = affine.apply affine_map<(d0)[s0] -> (d0)>(%n, %k)
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{f32}}
  %0 = "affine.apply"(%x) <{map = affine_map<(d0) -> (d0)>}> : (f32) -> index
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a map with a result}}
  %0 = affine.min affine_map<() -> ()>()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{an operand for each input}}
  %0 = affine.max affine_map<(d0)[s0] -> (d0, s0)>(%n)
  return
}

// -----

// Older text has the map among the attributes.
func.func @f(%n: index) {
  %0 = "affine.apply"(%n) {map = affine_map<(d0) -> (d0 + 1)>} : (index) -> index
  return
}
