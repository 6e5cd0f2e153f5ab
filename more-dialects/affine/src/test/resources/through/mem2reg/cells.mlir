// CHECK-NOT: alloca
// CHECK: %[[R:.*]] = affine.for %{{.*}} = 0 to %arg0 iter_args(%[[SUM:.*]] = %arg1) -> (f32)
// CHECK-NEXT: affine.if
// CHECK: } else {
// CHECK-NEXT: affine.yield %[[SUM]]
// CHECK: return %[[R]]
func.func @f(%n: index, %x: f32) -> f32 {
  %cell = memref.alloca() : memref<1xf32>
  affine.store %x, %cell[0] : memref<1xf32>
  affine.for %i = 0 to %n {
    affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%i) {
      %0 = affine.load %cell[0] : memref<1xf32>
      %1 = arith.addf %0, %x : f32
      affine.store %1, %cell[0] : memref<1xf32>
    }
  }
  %2 = affine.load %cell[0] : memref<1xf32>
  return %2 : f32
}

// -----

// As a dimension, the index cannot be a factor of another one, so the apply is lowered.
// CHECK: affine.for %[[I:.*]] = 0 to 4
// CHECK-NEXT: arith.muli %[[I]], %[[I]]
func.func @f(%m: memref<?xindex>) {
  %cell = memref.alloca() : memref<index>
  affine.for %i = 0 to 4 {
    affine.store %i, %cell[] : memref<index>
    %0 = affine.load %cell[] : memref<index>
    %1 = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%i)[%0]
    affine.store %1, %m[%i] : memref<?xindex>
  }
  return
}
