func.func @f(%n: index, %k: index, %x: f32, %m: memref<?xf32>) -> (f32) {
  %a = affine.apply affine_map<(d0) -> (d0 + 3)>(%n)
  %0 = affine.for %i = max affine_map<(d0) -> (d0, 0)>(%k) to affine_map<(d0) -> (d0 * 2)>(%a) step 2 iter_args(%sum = %x) -> f32 {
    %1 = affine.if affine_set<(d0)[s0] : (d0 - 1 >= 0, d0 - s0 == 0)>(%i)[%k] -> f32 {
      affine.yield %x : f32
    } else {
      affine.yield %sum : f32
    }
    affine.if affine_set<(d0) : (d0 >= 0)>(%i) {
      affine.store %1, %m[%i] : memref<?xf32>
    }
    affine.yield %1 : f32
  }
  return %0 : f32
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %w: i32, %grid: memref<?x8xf32>) {
  affine.parallel (%i, %j) = (0, max(%n, 1)) to (min(%n, 4), %k) step (1, 2) {
    affine.store %x, %grid[%i, %j] : memref<?x8xf32>
  }
  %0:8 = affine.parallel (%i) = (0) to (4) reduce ("addf", "mulf", "maximumf", "minimumf", "addi", "muli", "andi", "ori") -> (f32, f32, f32, f32, i32, i32, i32, i32) {
    affine.yield %x, %x, %x, %x, %w, %w, %w, %w : f32, f32, f32, f32, i32, i32, i32, i32
  }
  return
}
