func.func @fill(%n: index, %x: f32, %m: memref<?xf32>) {
  affine.for %i = 0 to %n {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  return
}

// The bound is a symbol in the first two calls, and a dimension in the third.
// CHECK-LABEL: func.func @bounds
// CHECK-NOT: call
// CHECK: affine.for %[[I:.*]] = 0 to 4
// CHECK-NEXT: affine.for %{{.*}} = 0 to %arg0
// CHECK: call @fill(%[[I]],
func.func @bounds(%n: index, %x: f32, %m: memref<?xf32>) {
  call @fill(%n, %x, %m) : (index, f32, memref<?xf32>) -> ()
  affine.for %i = 0 to 4 {
    func.call @fill(%n, %x, %m) : (index, f32, memref<?xf32>) -> ()
    func.call @fill(%i, %x, %m) : (index, f32, memref<?xf32>) -> ()
  }
  return
}

// -----

func.func @direct(%i: index, %m: memref<?xindex>) {
  affine.store %i, %m[%i + 1] : memref<?xindex>
  return
}

// What this loads is a symbol only while it stands directly in a function.
func.func @indirect(%i: index, %m: memref<?xindex>) {
  %0 = affine.load %m[%i] : memref<?xindex>
  affine.store %i, %m[%0] : memref<?xindex>
  return
}

// CHECK-LABEL: func.func @indices
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.store
// CHECK-NEXT: call @indirect
// CHECK: scf.for
// CHECK-NEXT: call @direct
func.func @indices(%n: index, %m: memref<?xindex>) {
  affine.for %i = 0 to 4 {
    func.call @direct(%i, %m) : (index, memref<?xindex>) -> ()
    func.call @indirect(%i, %m) : (index, memref<?xindex>) -> ()
  }
  %end = arith.muli %n, %n : index
  scf.for %i = %n to %end step %n {
    func.call @direct(%i, %m) : (index, memref<?xindex>) -> ()
  }
  return
}
