func.func @f(%n: index, %k: index, %x: f32, %m: memref<?xf32>) {
  %four = arith.constant 4 : index
  %a = affine.apply affine_map<(d0) -> (d0 + 3)>(%n)
  affine.for %i = %four to min affine_map<(d0, d1) -> (d0 * 2 - 1, d1, d1)>(%a, %k) {
    %b = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
    affine.if affine_set<(d0, d1, d2) : (d0 - d1 >= 0)>(%b, %a, %k) {
      affine.store %x, %m[0] : memref<?xf32>
    }
    affine.parallel (%j) = (%four) to (min(%a, %b)) {
      affine.store %x, %m[0] : memref<?xf32>
    }
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    affine.for %j = max affine_map<(d0) -> (d0, -1)>(%i) to min affine_map<(d0) -> (d0 + 2, 32, 40)>(%i) {
      affine.store %x, %m[0] : memref<?xf32>
    }
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32) -> (f32, index, index, index) {
  %never = affine.for %i = 4 to 4 iter_args(%a = %x) -> f32 {
    %0 = arith.addf %a, %a : f32
    affine.yield %0 : f32
  }
  %same = affine.for %i = 0 to %n iter_args(%a = %n) -> index {
    affine.yield %a : index
  }
  %swapped:2 = affine.for %i = 0 to 3 step 3 iter_args(%a = %n, %b = %k) -> (index, index) {
    affine.yield %b, %a : index, index
  }
  %outer = affine.for %i = 0 to 9 iter_args(%a = %n) -> index {
    affine.yield %k : index
  }
  return %never, %same, %swapped#0, %outer : f32, index, index, index
}

// -----

// The results of these depend on the iterations.
func.func @f(%n: index, %k: index) -> (index, index, index) {
  %swapped:2 = affine.for %i = 0 to 2 iter_args(%a = %n, %b = %k) -> (index, index) {
    affine.yield %b, %a : index, index
  }
  %outer = affine.for %i = 0 to %n iter_args(%a = %n) -> index {
    affine.yield %k : index
  }
  %last = affine.for %i = 0 to 2 iter_args(%a = %n) -> index {
    affine.yield %i : index
  }
  return %swapped#0, %outer, %last : index, index, index
}

// -----

// Only the loop that may never end stays.
func.func @f(%n: index) {
  affine.for %i = 0 to %n {
  }
  affine.parallel (%i) = (0) to (%n) {
  }
  affine.for %i = 0 to %n step 0 {
  }
  return
}
