// Once the inner cast is the outer one, %a is a dimension and can no longer stand for a symbol.
// CHECK: affine_map<(d0) -> (d0 * 2)>
func.func @f(%w: i32, %m: memref<?xindex>) {
  %first = arith.index_cast %w : i32 to index
  affine.for %i = 0 to %first {
    %v = arith.index_cast %w : i32 to index
    %a = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%v]
    %b = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%a]
    memref.store %b, %m[%i] : memref<?xindex>
  }
  return
}

// -----

// CHECK: %[[X:.*]] = affine.load %arg1[%arg0 + 1]
// CHECK-NEXT: affine.store %[[X]]
// CHECK-NEXT: %[[Y:.*]] = affine.load
// CHECK-NEXT: return %[[X]], %[[Y]]
func.func @f(%n: index, %m: memref<?xf32>) -> (f32, f32) {
  %0 = affine.load %m[%n + 1] : memref<?xf32>
  %1 = affine.load %m[%n + 1] : memref<?xf32>
  affine.store %1, %m[0] : memref<?xf32>
  %2 = affine.load %m[%n + 1] : memref<?xf32>
  return %1, %2 : f32, f32
}
