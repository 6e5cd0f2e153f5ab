// CHECK: affine_map<(d0) -> (d0 * 2)>
// CHECK: arith.index_cast
// CHECK-NEXT: affine.for
func.func @f(%w: i32, %m: memref<?xindex>) {
  affine.for %i = 0 to 4 {
    %v = arith.index_cast %w : i32 to index
    %a = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%v]
    %b = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%a]
    memref.store %b, %m[%i] : memref<?xindex>
  }
  return
}

// -----

// Only a division by a constant cannot trap.
// CHECK: func.func
// CHECK-NEXT: affine.apply
// CHECK-NEXT: affine.delinearize_index %arg0 into (4)
// CHECK-NEXT: affine.parallel
// CHECK-NEXT: affine.apply
// CHECK-NEXT: affine.delinearize_index %arg0 into (%arg1)
func.func @f(%n: index, %k: index) {
  affine.parallel (%i) = (0) to (%k) {
    %0 = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%n, %k]
    %1 = affine.apply affine_map<()[s0] -> (s0 floordiv 4)>()[%n]
    %2:2 = affine.delinearize_index %n into (%k) : index, index
    %3:2 = affine.delinearize_index %n into (4) : index, index
  }
  return
}
