func.func @f(%n: index, %k: index) {
  %0:3 = affine.delinearize_index %n into (2, %k, 4) {note} : index, index, index
  %1:2 = affine.delinearize_index %n into (4) : index, index
  %2 = affine.delinearize_index %n into () : index
  %3 = affine.linearize_index disjoint [%0#0, %0#1, %0#2] by (2, %k, 4) {note} : index
  %4 = affine.linearize_index [%n, %k] by (0) : index
  %5 = affine.linearize_index [] by () : index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{a size for each of its 3 indices}}
  %0:3 = affine.delinearize_index %n into (4) : index, index, index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{positive sizes}}
  %0:2 = affine.delinearize_index %n into (0, 4) : index, index
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{0 dynamic}}
  %0 = "affine.delinearize_index"(%n, %k) <{static_basis = array<i64: 4>}> : (index, index) -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{a size for each of its 1 indices}}
  %0 = affine.linearize_index [%n] by (2, 3) : index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{i32}}
  %0 = affine.linearize_index [%n] by (2) : i32
  return
}
