// Merging the conditionals moves the symbol into a region, so the loop that needs it is lowered,
// and with it the store that needs the loop's index.
// CHECK: scf.if
// CHECK-NEXT: %[[N:.*]] = memref.load
// CHECK: scf.for %[[I:.*]] = %{{.*}} to %[[N]]
// CHECK-NEXT: memref.store %[[I]], %arg2[%[[I]]]
func.func @f(%c: i1, %k: index, %m: memref<?xindex>) {
  %n = scf.if %c -> index {
    %0 = memref.load %m[%k] : memref<?xindex>
    scf.yield %0 : index
  } else {
    scf.yield %k : index
  }
  scf.if %c {
    affine.for %i = 0 to %n {
      affine.store %i, %m[%i] : memref<?xindex>
    }
  }
  return
}
